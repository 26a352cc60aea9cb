import { once } from 'node:events';
import { setImmediate as nextTick } from 'node:timers/promises';
import {
  type AuthConfig,
  AuthCredentialTypes,
  AuthHandler,
  asRunnableRoot,
  type BaseNode,
  type BaseNodeConfig,
  createEvent,
  DEFAULT_ROUTE,
  Edge,
  type EdgeItem,
  type Event,
  FunctionNode,
  FunctionTool,
  getFunctionCalls,
  InMemoryRunner,
  isNodeErrorEvent,
  isNodeReportedError,
  isNodeSchemaValidationError,
  isNodeTimeoutError,
  JoinNode,
  LlmAgent,
  type NodeContext,
  node,
  RequestInput,
  START,
  ToolNode,
  Workflow,
  WorkflowNode,
} from '@google/adk';
import type { Content, Part } from '@google/genai';
import { z } from 'zod';

class Jam extends Error {}
class Leak extends Error {}
const ERRORS = { Jam, Leak };

const SCHEMAS = {
  size: z.object({ size: z.number().int(), unit: z.string().default('cm') }),
  number: z.number().int(),
  text: z.string(),
  either: z.union([z.number().int(), z.string()]),
  switch: z.union([z.number().int(), z.boolean()]),
};

const LOCKS = {
  key: {
    authScheme: { type: 'apiKey', in: 'header', name: 'X-Key' },
    rawAuthCredential: { authType: AuthCredentialTypes.API_KEY },
    credentialKey: 'key',
  },
  bearer: { authScheme: { type: 'http', scheme: 'bearer' }, credentialKey: 'bearer' },
  basic: {
    authScheme: { type: 'http', scheme: 'basic' },
    rawAuthCredential: { authType: AuthCredentialTypes.HTTP },
    credentialKey: 'basic',
  },
  oauth: {
    authScheme: {
      type: 'oauth2',
      flows: {
        authorizationCode: { authorizationUrl: 'http://127.0.0.1/in', tokenUrl: 'http://127.0.0.1/token', scopes: {} },
      },
    },
    rawAuthCredential: { authType: AuthCredentialTypes.OAUTH2, oauth2: { clientId: 'stage', clientSecret: 'prop' } },
    credentialKey: 'oauth',
  },
} satisfies Record<string, AuthConfig>;

const values = z.record(z.string(), z.unknown());
const schemaName = z.enum(['size', 'number', 'text', 'either', 'switch']);
const lockName = z.enum(['key', 'bearer', 'basic', 'oauth']);
const oneRoute = z.union([z.string(), z.number(), z.boolean()]);
const route = z.union([oneRoute, z.array(oneRoute)]);

const Launch = z.object({
  node: z.string(),
  input: z.unknown().optional(),
  id: z.string().optional(),
  asOutput: z.boolean().optional(),
  subBranch: z.boolean().optional(),
  branch: z.string().optional(),
  scope: z.string().optional(),
});

const Step = z
  .object({
    onAttempt: z.number(),
    onInput: z.unknown(),
    idle: z.number(),
    set: values,
    assign: z.object({ output: z.unknown(), route }).partial(),
    note: z.enum(['run', 'attempt', 'answers', 'branch']),
    read: z.string(),
    unlock: lockName,
    launch: z.array(Launch),
    forgive: z.boolean(),
    locate: z.boolean(),
    watch: z.boolean(),
    ask: z.string(),
    schema: schemaName,
    event: z.object({ output: z.unknown(), route, state: values, branch: z.string(), code: z.string() }).partial(),
    say: z.string(),
    give: z.unknown(),
    echo: z.boolean(),
    abort: z.boolean(),
    hang: z.boolean(),
    fail: z.enum(['Jam', 'Leak']),
  })
  .partial();

const Role = z
  .object({
    kind: z.enum(['function', 'class', 'join', 'tool', 'entry']),
    steps: z.array(Step),
    edges: z.array(z.unknown()),
    like: z.string(),
    name: z.string(),
    rerun: z.boolean(),
    waits: z.boolean(),
    retry: z.object({ attempts: z.number(), on: z.array(z.string()), delay: z.number() }).partial(),
    timeout: z.number(),
    takes: schemaName,
    gives: schemaName,
    state: schemaName,
    scope: z.union([z.string(), z.literal(true)]),
    lock: lockName,
    mapped: z.boolean(),
    workers: z.number(),
    concurrency: z.number(),
  })
  .partial();

const Turn = z.union([
  z.string(),
  z
    .object({ parts: z.array(values), answers: z.record(z.string(), values), credential: values, grant: values })
    .partial(),
]);

const Plan = z.object({ nodes: z.record(z.string(), Role), turns: z.array(Turn).default(['go']) });
const ExplicitEdge = z.object({ from: z.string(), to: z.string(), route: route.optional() });

type Step = z.infer<typeof Step>;
type Role = z.infer<typeof Role>;
type Log = Record<string, unknown[]>;

function add(log: Log, key: string, value: unknown): void {
  log[key] = [...(log[key] ?? []), value];
}

/** A value in a form that does not depend on the language. */
function plain(value: unknown): unknown {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  if ('parts' in value && Array.isArray(value.parts))
    return (value as Content).parts?.map((part) => part.text ?? '(file)').join('');
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]));
}

/** A node's path without run numbers, and without the root unless it is the root's. */
function place(path: string): string {
  const names = path.split('.').map((name) => name.replace(/@\d+$/, ''));
  return names.filter((name, index) => name !== 'main' && name !== names[index - 1]).join('/') || 'main';
}

function nameOf(error: unknown): string {
  if (error instanceof Error && 'error' in error) return nameOf(error.error);
  if (isNodeTimeoutError(error)) return `${error.nodeName} took over ${error.timeout}`;
  if (isNodeReportedError(error)) return `${error.nodeName} reported ${error.code}`;
  if (isNodeSchemaValidationError(error)) return 'schema';
  return error instanceof Jam || error instanceof Leak ? error.constructor.name : 'refused';
}

/** Lets all other work go as far as it can without the clock. */
async function idle(times: number): Promise<void> {
  for (let left = times; left > 0; left--) await nextTick();
}

type Body = (context: NodeContext, input: unknown) => AsyncGenerator<unknown, void, void>;

class Subclassed extends WorkflowNode {
  private readonly body: Body;

  constructor(config: BaseNodeConfig, body: Body) {
    super(config);
    this.body = body;
  }

  protected runNodeImpl(context: NodeContext, input: unknown) {
    return this.body(context, input);
  }
}

/** Builds the nodes of a plan, and keeps what they do in the current turn. */
class Stage {
  ran: Log = {};
  notes: Log = {};
  stop = new AbortController();
  private readonly built = new Map<string, BaseNode>();
  private readonly roles: Record<string, Role>;

  constructor(roles: Record<string, Role>) {
    this.roles = roles;
  }

  node(name: string): BaseNode {
    if (name === 'START') return START;
    const role = this.roles[name] ?? {};
    const made =
      this.built.get(name) ??
      node(this.build(name, role), { parallelWorker: role.mapped, maxParallelWorkers: role.workers });
    this.built.set(name, made);
    return made;
  }

  launches(path: string): boolean {
    const role = this.roles[path.split('/').at(-1) ?? ''];
    return role?.kind !== 'entry' && (role?.steps ?? []).some((step) => step.launch);
  }

  private build(name: string, role: Role): BaseNode {
    const { retry } = role;
    const config = {
      name: role.name ?? name,
      rerunOnResume: role.rerun,
      waitForOutput: role.waits,
      timeout: role.timeout,
      inputSchema: role.takes && SCHEMAS[role.takes],
      outputSchema: role.gives && SCHEMAS[role.gives],
      stateSchema: role.state && SCHEMAS[role.state],
      isolationScope: role.scope,
      authConfig: role.lock && LOCKS[role.lock],
      retryConfig: retry && {
        maxAttempts: retry.attempts,
        initialDelay: retry.delay ?? 0,
        jitter: 0,
        exceptions: retry.on?.map((each) => (each === 'Jam' ? Jam : each)),
      },
    };
    const body: Body = (context, input) => this.perform(name, role.steps ?? [{ give: name }], context, input);
    if (role.like) return node(this.node(role.like), config);
    if (role.edges) {
      const edges = role.edges.map((item) => this.edge(item));
      return new Workflow({ ...config, edges, maxConcurrency: role.concurrency });
    }
    switch (role.kind) {
      case 'join':
        return new JoinNode(config);
      case 'class':
        return new Subclassed(config, body);
      case 'tool':
        return new ToolNode(ruler, config);
      case 'entry':
        return new Workflow({ ...config, dynamicEntry: (context, input) => lastOf(body(context, input)) });
      default:
        return new FunctionNode(name, body, config);
    }
  }

  private edge(item: unknown): EdgeItem {
    const explicit = ExplicitEdge.safeParse(item).data;
    if (explicit) return new Edge(this.node(explicit.from), this.node(explicit.to), explicit.route);
    return this.element(item) as EdgeItem;
  }

  private element(item: unknown): unknown {
    if (typeof item === 'string') return item === 'START' ? item : this.node(item);
    if (Array.isArray(item)) return item.map((each) => this.element(each));
    if (typeof item !== 'object' || item === null) return item;
    return Object.fromEntries(
      Object.entries(item).map(([key, each]) => [key === 'default' ? DEFAULT_ROUTE : key, this.element(each)]),
    );
  }

  private async *perform(name: string, steps: Step[], context: NodeContext, input: unknown) {
    const note = (value: unknown) => add(this.notes, name, plain(value));
    add(this.ran, name, plain(input));
    for (const step of steps) {
      if (step.onAttempt && step.onAttempt !== context.attemptCount) continue;
      if (step.onInput !== undefined && step.onInput !== plain(input)) continue;
      await idle(step.idle ?? 0);
      for (const [key, value] of Object.entries(step.set ?? {})) context.state.set(key, value);
      Object.assign(context, step.assign);
      const { runId: run, attemptCount: attempt, resumeInputs: answers, branch } = context;
      if (step.note) note({ run, attempt, answers, branch }[step.note]);
      if (step.read) note(context.state.get(step.read));
      if (step.watch) context.abortSignal?.addEventListener('abort', () => add(this.notes, 'aborted', name));
      if (step.unlock) {
        const credential = new AuthHandler(LOCKS[step.unlock]).getAuthResponse(context.state);
        note({ type: credential?.authType, secret: credential?.apiKey ?? credential?.http?.credentials.token });
      }
      if (step.launch) {
        try {
          const results = await Promise.all(step.launch.map((each) => this.launch(context, each)));
          for (const result of results) note(step.locate ? result.branch : result.output);
        } catch (error) {
          if (!step.forgive) throw error;
          const at = error instanceof Error && 'errorNodePath' in error ? place(String(error.errorNodePath)) : 'launch';
          note(`${nameOf(error)} at ${at}`);
        }
      }
      for (const interruptId of step.ask?.replace('{input}', String(plain(input))).split(' ') ?? []) {
        if (interruptId in answers) note(answers[interruptId]);
        else yield new RequestInput({ interruptId, responseSchema: step.schema && SCHEMAS[step.schema] });
      }
      if (step.event) {
        const { state, code, ...fields } = step.event;
        yield createEvent({ ...fields, errorCode: code, actions: { stateDelta: { ...state } } });
      }
      if (step.say) yield { role: 'model', parts: [{ text: step.say }] };
      if (step.give !== undefined) yield step.give === 'nothing' ? null : step.give;
      if (step.echo) yield plain(input);
      if (step.abort) this.stop.abort();
      if (step.hang) {
        const signal = context.abortSignal ?? new AbortController().signal;
        if (!signal.aborted) await once(signal, 'abort');
        note('stopped');
        return;
      }
      if (step.fail) throw new ERRORS[step.fail](`${name} broke.`);
    }
  }

  private launch(context: NodeContext, launch: z.infer<typeof Launch>) {
    return context.runNode(this.node(launch.node), launch.input, {
      runId: launch.id,
      useAsOutput: launch.asOutput,
      useSubBranch: launch.subBranch,
      overrideBranch: launch.branch,
      overrideIsolationScope: launch.scope,
    });
  }
}

async function lastOf(items: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const item of items) last = item;
  return last;
}

const ruler = new FunctionTool({
  name: 'ruler',
  description: 'Measures.',
  parameters: z.object({ size: z.number().default(0) }),
  execute: ({ size }) => ({ double: size * 2 }),
});

/** What an event tells a client, without the text in which adk-js repeats an output. */
function facts(event: Event, stage: Stage): Record<string, unknown> {
  const others = (event.nodeInfo?.outputFor ?? [])
    .slice(1)
    .map(place)
    .filter((each) => stage.launches(each));
  const [call] = getFunctionCalls(event);
  const hasOutput = event.output !== undefined;
  const told = Object.entries({
    output: hasOutput ? plain(event.output) : undefined,
    alsoFor: others.length > 0 ? others : undefined,
    route: event.route,
    state: !call && Object.keys(event.actions.stateDelta).length > 0 ? event.actions.stateDelta : undefined,
    says: hasOutput ? undefined : event.content?.parts?.[0]?.text,
    asks: call && (call.name === 'adk_request_input' ? call.id : call.args?.message),
  }).filter(([, value]) => value !== undefined);
  const where = Object.entries({ branch: event.branch, scope: event.isolationScope && place(event.isolationScope) });
  return Object.fromEntries(told.length > 0 ? [...told, ...where.filter(([, value]) => value)] : []);
}

function partsOf(turn: z.infer<typeof Turn>, history: Event[]): Part[] {
  if (typeof turn === 'string') return [{ text: turn }];
  const parts: Part[] = [...(turn.parts ?? [])];
  for (const [id, response] of Object.entries(turn.answers ?? {})) {
    parts.push({ functionResponse: { id, name: 'adk_request_input', response } });
  }
  const call = history.flatMap(getFunctionCalls).findLast(({ name }) => name === 'adk_request_credential');
  const response = turn.grant ? { ...values.parse(call?.args?.authConfig), ...turn.grant } : turn.credential;
  if (response) parts.push({ functionResponse: { id: call?.id, name: call?.name, response } });
  return parts;
}

async function play(stage: Stage, turns: z.infer<typeof Turn>[]) {
  const runner = new InMemoryRunner({ agent: asRunnableRoot(stage.node('main')), appName: 'stage' });
  const { id: sessionId } = await runner.sessionService.createSession({ appName: 'stage', userId: 'director' });
  const history: Event[] = [];
  const reports = [];
  for (const turn of turns) {
    Object.assign(stage, { ran: {}, notes: {}, stop: new AbortController() });
    const told: Log = {};
    const blamed: Log = {};
    let failure: string | undefined;
    try {
      const newMessage = { role: 'user', parts: partsOf(turn, history) };
      const abortSignal = stage.stop.signal;
      for await (const event of runner.runAsync({ userId: 'director', sessionId, newMessage, abortSignal })) {
        history.push(event);
        const at = place(event.nodeInfo?.path ?? event.author ?? '');
        const said = facts(event, stage);
        if (Object.keys(said).length > 0) add(told, at, said);
        if (!event.author) add(told, at, 'no author');
        if (!event.invocationId) add(told, at, 'no invocation');
        if (isNodeErrorEvent(event) && event.errorType in ERRORS) {
          add(blamed, at, `${event.errorType} x${event.attemptCount}`);
          if (event.isolationScope) add(blamed, at, `in ${event.isolationScope} on ${event.branch}`);
        }
      }
    } catch (error) {
      failure = nameOf(error);
    }
    await idle(3);
    const report = Object.entries({ ran: stage.ran, notes: stage.notes, told, blamed, failure });
    reports.push(Object.fromEntries(report.filter(([, value]) => Object.keys(value ?? {}).length > 0)));
  }
  return reports;
}

const parameters = z.object({ title: z.string(), plan: values });

const rehearse = new FunctionTool({
  name: 'rehearse',
  description: 'Runs the node `main` of a plan in a runner of its own, and reports each turn.',
  parameters,
  execute: async ({ title, plan }) => {
    const { nodes, turns } = Plan.parse(plan);
    return { title, turns: await play(new Stage(nodes), turns) };
  },
});

const draw = new FunctionTool({
  name: 'draw',
  description: 'Builds the node `main` of a plan, and lists its edges or the nodes at fault.',
  parameters,
  execute: ({ title, plan }) => {
    const stage = new Stage(Plan.parse(plan).nodes);
    try {
      const main = stage.node('main');
      const edges = main instanceof Workflow ? (main.graph?.edges ?? []) : [];
      return { title, edges: edges.map((edge) => [edge.fromNode.name, edge.toNode.name, edge.route ?? 'always']) };
    } catch (error) {
      const words = String(error).split(/\W/);
      return { title, refused: true, names: ['ant', 'bee', 'cat', 'dog'].filter((name) => words.includes(name)) };
    }
  },
});

export const rootAgent = new LlmAgent({
  name: 'director',
  model: 'gemini-2.5-flash',
  instruction: 'Try out workflows.',
  tools: [rehearse, draw],
});
