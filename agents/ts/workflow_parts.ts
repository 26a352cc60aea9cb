import {
  AsyncQueue,
  asRunnableRoot,
  type BaseNode,
  BasePlugin,
  BranchPath,
  commonPrefixOf,
  createEvent,
  createNodeErrorEvent,
  createNodeState,
  createSession,
  createSubBranch,
  type Event,
  FunctionNode,
  FunctionTool,
  InMemoryRunner,
  InvocationContext,
  isNodeErrorEvent,
  isNodeReportedError,
  isNodeSchemaValidationError,
  isNodeState,
  isNodeTimeoutError,
  isRequestInput,
  isRunnableRoot,
  isWorkflow,
  LlmAgent,
  LongRunningFunctionTool,
  NodeContext,
  NodeReportedError,
  NodeSchemaValidationError,
  NodeStatus,
  NodeTimeoutError,
  NodeTool,
  node,
  normalizeRetryExceptions,
  PluginManager,
  RequestInput,
  ToolNode,
  Workflow,
} from '@google/adk';
import { z } from 'zod';

async function runToEnd(root: BaseNode, plugins: BasePlugin[] = []): Promise<void> {
  const runner = new InMemoryRunner({ agent: asRunnableRoot(root), appName: 'bench', plugins });
  const events = runner.runEphemeral({ userId: 'fitter', newMessage: { role: 'user', parts: [{ text: 'go' }] } });
  while (!(await events.next()).done);
}

const relate = new FunctionTool({
  name: 'relate',
  description: 'Says how branches are related.',
  parameters: z.object({ branches: z.array(z.string()) }),
  execute: ({ branches }) => {
    const paths = branches.filter(Boolean).map((each) => new BranchPath(each.split('.')));
    return {
      common: commonPrefixOf(branches),
      below: paths.flatMap((path) =>
        paths.filter((other) => path.isDescendantOf(other)).map((other) => `${path} < ${other}`),
      ),
      children: [createSubBranch(branches[0], { name: 'x' }), createSubBranch(branches[0], { name: 'x', runId: '2' })],
    };
  },
});

const queue = new FunctionTool({
  name: 'queue',
  description: 'Makes moves on a queue, and reports what each reader got.',
  parameters: z.object({ moves: z.array(z.string()) }),
  execute: async ({ moves }) => {
    const line = new AsyncQueue<string>();
    const reader = line[Symbol.asyncIterator]();
    const reads: Promise<string>[] = [];
    for (const [move, value = ''] of moves.map((each) => each.split(' '))) {
      if (move === 'push') line.push(value);
      if (move === 'close') line.close();
      if (move === 'fail') line.fail(new Error(value));
      if (move === 'error') line.error(new Error(value));
      if (move === 'read') {
        reads.push(
          reader.next().then(
            (got) => (got.done ? 'end' : got.value),
            (error: Error) => `failed: ${error.message}`,
          ),
        );
      }
    }
    return { got: await Promise.all(reads), left: line.size, closed: line.isClosed };
  },
});

const retryDelays = new FunctionTool({
  name: 'retry_delays',
  description:
    'Lists the milliseconds between the attempts of a node that always fails, when chance always gives `luck`.',
  parameters: z.object({ settings: z.record(z.string(), z.number()), luck: z.number() }),
  execute: async ({ settings, luck }) => {
    const [clock, chance] = [globalThis.setTimeout, Math.random];
    const delays: number[] = [];
    // The clock is replaced only from a failure to the timer that follows it, so that nothing else is hurried.
    const restore = () => {
      globalThis.setTimeout = clock;
      Math.random = chance;
    };
    const hurried = (wake: () => void, delay: number) => {
      restore();
      delays.push(Math.round(delay));
      return clock(wake);
    };
    const stall = () => {
      Object.assign(globalThis, { setTimeout: hurried });
      Math.random = () => luck;
      throw new RangeError('Stalled.');
    };
    try {
      await runToEnd(node(stall, { name: 'stall', retryConfig: settings }));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    } finally {
      restore();
    }
    return { delays };
  },
});

const saw = () => 'cut';
const drill = new FunctionTool({ name: 'drill', description: 'Drills.', execute: saw });
const glue = new LongRunningFunctionTool({ name: 'glue', description: 'Glues.', execute: saw });
const bench = { name: 'bench', edges: [['START' as const, node(saw, { name: 'saw' })]] };
const described = () => node(saw, { name: 'saw', description: 'Saws.' });

/** The last rows break the types, as a caller in plain JavaScript can. */
const MAKERS: Record<string, () => BaseNode> = {
  function: () => node(saw, { name: 'saw', retryConfig: { maxAttempts: 2 } }),
  'renamed copy': () => node(described(), { name: 'blade', rerunOnResume: true, timeout: 3 }),
  'renamed tool': () => node(drill, { name: 'bit', rerunOnResume: true }),
  tool: () => new ToolNode(drill, { rerunOnResume: true }),
  workers: () => node(saw, { name: 'saw', parallelWorker: true }),
  workflow: () => new Workflow(bench),
  'workflow that is not rerun': () => new Workflow({ ...bench, rerunOnResume: false }),
  'root from a node': () => asRunnableRoot(described()),
  'root from a tool': () => asRunnableRoot(drill),
  agent: () => node(new LlmAgent({ name: 'apprentice' })),
  'task agent': () => node(new LlmAgent({ name: 'apprentice', mode: 'task' })),
  'agent that waits': () => node(new LlmAgent({ name: 'apprentice', waitForOutput: true })),
  'empty name': () => new FunctionNode('', saw),
  'copy with a blank name': () => node(described(), { name: ' ' }),
  'workers of the start': () => node('START', { parallelWorker: true }),
  'long-running tool': () => new ToolNode(glue),
  'workflow as a tool without a schema': () => new NodeTool(new Workflow(bench)).node,
  'number as a name': () => new FunctionNode(5 as never, saw),
  'number as a function': () => new FunctionNode('saw', 5 as never),
  'number as a node': () => node(5 as never),
  'number as an error class': () => node(saw, { name: 'saw', retryConfig: { exceptions: [5 as never] } }),
  'start as the root': () => asRunnableRoot('START' as never),
  'number as the root': () => asRunnableRoot(5 as never),
  'object as a node': () => node({} as never),
  'null as the root': () => asRunnableRoot(null as never),
  'null as an edge': () => new Workflow({ name: 'bench', edges: [null as never] }),
  'object as an edge': () => new Workflow({ name: 'bench', edges: [{} as never] }),
  'null in a chain': () => new Workflow({ name: 'bench', edges: [['START', null as never]] }),
  'edges and an entry': () => new Workflow({ ...bench, dynamicEntry: saw } as never),
};

const make = new FunctionTool({
  name: 'make',
  description: 'Makes a node, and reads its settings.',
  parameters: z.object({ what: z.string() }),
  execute: ({ what }) => {
    const maker = MAKERS[what];
    if (!maker) return { what, unknown: true };
    try {
      const made = maker();
      const { name, description, rerunOnResume: rerun, waitForOutput: waits, timeout = 0 } = made;
      return {
        what,
        name,
        description,
        rerun,
        waits,
        timeout,
        attempts: made.retryConfig?.maxAttempts ?? 1,
        workflow: isWorkflow(made),
      };
    } catch (error) {
      // Some refusals are TypeErrors too, so only the engine's own wording marks a crash.
      return { what, refused: !/Cannot read|'in' operator|is not (a function|iterable)/.test(String(error)) };
    }
  },
});

const GUARDS: Record<string, (value: unknown) => boolean> = {
  workflow: isWorkflow,
  root: isRunnableRoot,
  question: isRequestInput,
  state: isNodeState,
  timeout: isNodeTimeoutError,
  reported: isNodeReportedError,
  schema: isNodeSchemaValidationError,
};

const sortOut = new FunctionTool({
  name: 'sort_out',
  description: 'Lists the samples that each type guard accepts.',
  execute: () => {
    const state = createNodeState();
    const { attemptCount: _, ...uncounted } = state;
    const samples = Object.entries({
      nothing: null,
      text: 'saw',
      lookalike: { name: 'NodeTimeoutError' },
      node: described(),
      workflow: new Workflow(bench),
      agent: new LlmAgent({ name: 'apprentice' }),
      question: new RequestInput(),
      state,
      uncounted,
      worded: { ...state, status: 'running' },
      unlisted: { ...state, interrupts: 1 },
      error: new Error('Stalled.'),
      timeout: new NodeTimeoutError({ nodeName: 'saw', timeout: 1 }),
      reported: new NodeReportedError({ nodeName: 'saw' }),
      schema: new NodeSchemaValidationError({ nodeName: 'saw', direction: 'input', cause: 'bent' }),
    });
    return Object.fromEntries(
      Object.entries(GUARDS).map(([kind, fits]) => [
        kind,
        samples.filter(([, value]) => fits(value)).map(([name]) => name),
      ]),
    );
  },
});

const freshState = new FunctionTool({
  name: 'fresh_state',
  description: 'Gives the state of a node that has not run, and the statuses in order.',
  execute: () => ({
    state: createNodeState({ runId: 'a' }),
    statuses: [0, 1, 2, 3, 4, 5, 6].map((status) => NodeStatus[status]),
    numbers: Object.values(NodeStatus).filter((each) => typeof each === 'number'),
    retried: normalizeRetryExceptions([SyntaxError, 'Stall']),
    retriesAll: [null, undefined].every((each) => normalizeRetryExceptions(each) === undefined),
  }),
});

class Stall extends Error {}

const THROWN: Record<string, unknown> = {
  subclass: Object.assign(new Stall('Stalled.'), { name: 'Other', code: 'E_STALL' }),
  named: Object.assign(new Error('Stalled.'), { name: 'Stall', code: 503 }),
  plain: Object.assign(new Error('Stalled.'), { code: true }),
  object: new URL('http://127.0.0.1/'),
  text: 'Stalled.',
  nothing: null,
};

const report = new FunctionTool({
  name: 'report',
  description: 'Makes the error event for something that was thrown.',
  parameters: z.object({ thrown: z.string(), own: z.boolean() }),
  execute: ({ thrown, own }) => {
    const given = own ? { errorCode: 'OWN', errorMessage: 'Own words.', attemptCount: 3 } : {};
    const event = createNodeErrorEvent({ error: THROWN[thrown], author: 'saw', ...given });
    return {
      line: `${event.author} ${event.errorType} ${event.errorCode} x${event.attemptCount}: ${event.errorMessage}`,
      marked: [event, createEvent({ errorCode: 'OWN' })].map(isNodeErrorEvent),
    };
  },
});

const explain = new FunctionTool({
  name: 'explain',
  description: 'Makes the errors of a node, and reads their fields and which of the given words their messages hold.',
  parameters: z.object({ code: z.string(), detail: z.string(), output: z.boolean() }),
  execute: ({ code, detail, output }) => {
    const words = (error: Error) => error.message.match(/saw|LOW|UNKNOWN_ERROR|bent|(?:in|out)put(?:Schema)?|Error/g);
    const reported = new NodeReportedError({
      nodeName: 'saw',
      errorCode: code || undefined,
      errorMessage: detail || undefined,
    });
    const cause = output ? new Error(detail) : detail;
    const schema = new NodeSchemaValidationError({ nodeName: 'saw', direction: output ? 'output' : 'input', cause });
    return {
      reported: { node: reported.nodeName, code: reported.code, words: words(reported) },
      schema: {
        node: schema.nodeName,
        direction: schema.direction,
        caused: schema.cause === cause,
        words: words(schema),
      },
    };
  },
});

class Understudy extends BasePlugin {
  override async beforeNodeCallback({ node, input }: { node: BaseNode; input: unknown }) {
    return node.name.startsWith('skipped') ? `cached ${input}` : undefined;
  }

  override async afterNodeCallback({ node, output }: { node: BaseNode; output: unknown }) {
    return node.name.startsWith('edited') ? `${output}, edited` : undefined;
  }
}

const standIn = new FunctionTool({
  name: 'stand_in',
  description: 'Runs a chain in which a plugin skips or edits nodes by their names, and lists what each node got.',
  parameters: z.object({ names: z.array(z.string()) }),
  execute: async ({ names }) => {
    const got: string[] = [];
    const link = (name: string): BaseNode =>
      node(
        async (context: NodeContext, input: string) => {
          got.push(`${name} got ${input ?? 'nothing'}`);
          if (name !== 'parent' && name !== 'boss') return name;
          await context.runNode(link('skipped_child'), input, { useAsOutput: name === 'parent' });
          return undefined;
        },
        { name },
      );
    await runToEnd(new Workflow({ name: 'chain', edges: [['START', ...names.map(link)]] }), [
      new Understudy('understudy'),
    ]);
    return { got };
  },
});

const askEach = new FunctionTool({
  name: 'ask_each',
  description: 'Maps a node over items outside any workflow. It asks about those that end in a question mark.',
  parameters: z.object({ items: z.array(z.string()), workers: z.int() }),
  execute: async ({ items, workers }) => {
    const ran: string[] = [];
    const check = (_: NodeContext, item: string) => {
      ran.push(item);
      return item.endsWith('?') ? new RequestInput({ interruptId: item }) : item.toUpperCase();
    };
    const session = createSession({ id: 'shift', appName: 'bench' });
    const invocationContext = new InvocationContext({
      invocationId: 'now',
      session,
      pluginManager: new PluginManager(),
    });
    const context = new NodeContext({ invocationContext, channel: new AsyncQueue<Event>(), nodePath: '', runId: '1' });
    const mapped = node(check, { name: 'check', parallelWorker: true, maxParallelWorkers: workers });
    const { output, interruptIds } = await context.runNode(mapped, items);
    return { ran, output: output ?? 'nothing', open: interruptIds };
  },
});

const collapse = new FunctionTool({
  name: 'collapse',
  description: 'Runs a node that throws, and lists what its events report.',
  parameters: z.object({ thrown: z.string() }),
  execute: async ({ thrown }) => {
    const agent = asRunnableRoot(node(() => Promise.reject(THROWN[thrown]), { name: 'saw' }));
    const newMessage = { role: 'user', parts: [{ text: 'go' }] };
    const reports: unknown[] = [];
    try {
      for await (const event of new InMemoryRunner({ agent }).runEphemeral({ userId: 'fitter', newMessage }))
        if (event.errorCode) reports.push(event.errorMessage);
      return { reports, failed: false };
    } catch {
      return { reports, failed: true };
    }
  },
});

export const rootAgent = new LlmAgent({
  name: 'fitter',
  model: 'gemini-2.5-flash',
  instruction: 'Inspect the parts of workflows.',
  tools: [relate, queue, retryDelays, make, sortOut, freshState, report, explain, standIn, askEach, collapse],
});
