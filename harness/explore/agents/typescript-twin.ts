import { edgesOf, routeTakenBy } from './graph.ts';
import type { Effect, Hook, HookName, Options, Parameter, Part, Plan } from './plan.ts';
import { markerOf, PLANNED_FAILURE } from './plan.ts';
import {
  bottomUp,
  callbacksOf,
  constructorOptions,
  descriptionOf,
  indented,
  launchesOf,
  MODEL,
  mentions,
  oneOrList,
  resultOf,
  snake,
  usedIn,
} from './source-text.ts';

const EXPORTS = [
  ...[
    'AgentTool',
    'App',
    'BasePlugin',
    'createEvent',
    'DEFAULT_ROUTE',
    'EXIT_LOOP',
    'FunctionTool',
    'JoinNode',
    'LlmAgent',
  ],
  ...['LongRunningFunctionTool', 'LoopAgent', 'node', 'ParallelAgent', 'RequestInput', 'SequentialAgent', 'Workflow'],
];

const TYPE_EXPORTS = ['AuthConfig', 'Context', 'Event', 'NodeContext'];

const HELPERS = {
  Verdict: 'const Verdict = z.object({ grade: z.int(), remark: z.string() });',
  Job: 'const Job = z.object({ subject: z.string() });',
  SIGN_IN: `const SIGN_IN: AuthConfig = { authScheme: { type: "apiKey", in: "header", name: "X-Key" }, credentialKey: "pass" };`,
  saying: 'const saying = (role: string, text: string) => ({ role, parts: [{ text }] });',
  textOf:
    'const textOf = async (context: Context, file: string, version?: number) =>\n  (await context.loadArtifact(file, version))?.text ?? null;',
  plain: 'const plain = (value: unknown): unknown => Object(value).parts?.[0].text ?? value ?? null;',
};

const OBJECTS: Partial<Record<keyof Options, string>> = {
  outputSchema: 'Verdict',
  inputSchema: 'Job',
  generateContentConfig: '{ temperature: 0.5, maxOutputTokens: 200 }',
};
const retrying = (more: string) => `{ maxAttempts: 2, initialDelay: 0.001, jitter: 0${more} }`;
const RETRIES = {
  any: retrying(''),
  planned: retrying(', exceptions: ["Error"]'),
  other: retrying(', exceptions: ["RangeError"]'),
};
const TYPES: Record<Parameter, string> = {
  text: 'z.string()',
  count: 'z.int()',
  urgent: 'z.boolean()',
  labels: 'z.array(z.string())',
  size: 'z.int().default(3)',
};
const GROUPS = { sequence: 'SequentialAgent', parallel: 'ParallelAgent', loop: 'LoopAgent' };

const said = (hook: string) => `saying("model", "From ${hook}.")`;
const response = (hook: string) => `{ content: ${said(hook)} }`;
const result = (hook: string) => `{ from: "${hook}" }`;
const [OF_AGENT, OF_TOOL] = ['callbackContext', 'toolContext'].map(
  (name) => `{ ${name}: context }: { ${name}: Context }`,
) as [string, string];
/** Each hook's parameter on a plugin, and what it can return. */
const HOOKS: Record<HookName, [onPlugin: string, replacement: (hook: string) => string]> = {
  beforeAgent: [OF_AGENT, said],
  afterAgent: [OF_AGENT, said],
  beforeModel: [OF_AGENT, response],
  afterModel: [OF_AGENT, response],
  onModelError: [OF_AGENT, response],
  beforeTool: [OF_TOOL, result],
  afterTool: [OF_TOOL, result],
  onToolError: [OF_TOOL, result],
  onUserMessage: ['', () => `saying("user", \`After \${this.runs} runs.\`)`],
  beforeRun: ['', said],
  onEvent: ['{ event }: { event: Event }', () => '{ ...event, customMetadata: { seen: true } }'],
  afterRun: ['', () => 'undefined'],
};

/** The text of the adk-js agent for a plan, in a file of this name. */
export function typescriptTwin({ root, plugin, resumable }: Plan, name: string): string {
  const blocks = bottomUp(root).flatMap(definitionOf);
  if (plugin.length > 0) blocks.push(pluginOf(plugin));
  const settings = [
    ...(plugin.length > 0 ? ['plugins: [new Watcher("watcher")]'] : []),
    ...(resumable ? ['resumabilityConfig: { isResumable: true }'] : []),
  ];
  const main =
    settings.length > 0
      ? made('app', 'App', [`name: "${name}"`, `rootAgent: ${root.name}`, ...settings])
      : `const rootAgent = ${root.name};`;
  const code = [...usedIn(blocks.join('\n'), HELPERS), ...blocks, `export ${main}`].join('\n\n');
  const names = [...EXPORTS, ...TYPE_EXPORTS.map((each) => `type ${each}`)].filter((each) =>
    mentions(code, each.replace('type ', '')),
  );
  const imports = [
    ...usedIn(code, { assert: 'import assert from "node:assert";' }),
    `import { ${names.join(', ')} } from "@google/adk";`,
    ...usedIn(code, { z: 'import { z } from "zod";' }),
  ];
  return `${imports.join('\n')}\n\n${code}\n`;
}

const literal = (value: unknown): string => JSON.stringify(value);
const block = (head: string, body: string[], end = '}'): string =>
  [
    `${head}{`,
    ...indented(
      body.flatMap((each) => each.split('\n')),
      '  ',
    ),
    end,
  ].join('\n');
const made = (name: string, maker: string, fields: string[]): string =>
  block(
    `const ${name} = new ${maker}(`,
    fields.map((each) => `${each},`),
    '});',
  );
const fieldsOf = (part: Part): string[] =>
  constructorOptions(part).map(([name, value]) => `${name}: ${objectsOf(part)[name] ?? literal(value)}`);
const objectsOf = ({ options }: Part): typeof OBJECTS => ({
  ...OBJECTS,
  retryConfig: RETRIES[options.retryConfig ?? 'any'],
  ...(options.requireConfirmation === 'ifUrgent' && { requireConfirmation: '(args) => Object(args).urgent === true' }),
});

function definitionOf(part: Part): string | [] {
  const { kind, name } = part;
  const named = [`name: "${name}"`, `description: "${descriptionOf(part)}"`];
  const routing = (route: string) => `return createEvent({ output: "${name} ran", route: ${route} });`;
  switch (kind) {
    case 'exit_loop':
      return [];
    case 'tool':
      return toolOf(part, named);
    case 'fan':
      return `const ${name} = new JoinNode({ name: "${name}" });`;
    case 'fork':
      return nodeOf(part, [routing(literal(routeTakenBy(part)))]);
    case 'cycle':
      return nodeOf(part, [
        effectOf({ does: 'count', key: name }),
        routing(`Number(context.state.get("${name}")) % 2 ? "again" : "onward"`),
      ]);
    case 'question':
      return nodeOf(part, questionOf(part));
    case 'node': {
      const launches = launchesOf(part).map(
        ({ name: child, isKept, isPassedOn }) =>
          `${isKept ? 'const launched = ' : ''}await context.runNode(${child}, "A part."${isPassedOn ? ', { useAsOutput: true }' : ''});`,
      );
      return nodeOf(part, [...launches, ...bodyOf(part, '{ got: plain(input) }')]);
    }
    case 'workflow':
      return made(name, 'Workflow', [...named, ...fieldsOf(part), `edges: [${graphOf(part).join(', ')}]`]);
    default:
      return agentOf(part, named);
  }
}

function agentOf(part: Part, named: string[]): string {
  const { kind, name, children, tools, options } = part;
  const text = literal([markerOf(name), options.template ?? []].flat().join(' '));
  const own = [`model: "${MODEL}"`, `instruction: ${options.computedInstruction ? `() => ${text}` : text}`];
  const callbackOf = ([hook, owner]: [Hook, string]) => {
    const parameter = hook.replaces && !hook.notes ? '' : hook.at.endsWith('Agent') ? 'context' : '{ context }';
    return block(`(${parameter}) => `, hookBody(hook, owner));
  };
  return made(name, GROUPS[kind as keyof typeof GROUPS] ?? 'LlmAgent', [
    ...named,
    ...(kind === 'agent' ? own : kind === 'loop' ? ['maxIterations: 2'] : []),
    ...fieldsOf(part),
    ...(tools.length > 0 ? [`tools: [${tools.map(asTool).join(', ')}]`] : []),
    ...(children.length > 0 ? [`subAgents: [${children.map((child) => child.name).join(', ')}]`] : []),
    ...callbacksOf(part).map(([at, own]) => `${at}Callback: ${oneOrList(own.map(callbackOf))}`),
  ]);
}

function asTool({ kind, name, options }: Part): string {
  if (kind === 'exit_loop') return 'EXIT_LOOP';
  if (kind === 'workflow' || kind === 'tool') return name;
  return `new AgentTool({ agent: ${name}${options.skipSummarization ? ', skipSummarization: true' : ''} })`;
}

function toolOf(part: Part, named: string[]): string {
  const { parameters = [], longRunning } = part.options;
  const body = bodyOf(part, `{ got: [${parameters.map((each) => `input.${each}`).join(', ')}] }`);
  const schema = `parameters: z.object({ ${parameters.map((each) => `${each}: ${TYPES[each]}`).join(', ')} })`;
  return made(part.name, longRunning ? 'LongRunningFunctionTool' : 'FunctionTool', [
    ...named,
    ...(parameters.length > 0 ? [schema] : []),
    ...fieldsOf(part),
    block(
      `execute: async (${parametersFor(body, { input: '', context: '' })}) => `,
      mentions(body.join(), 'context') ? ['assert(context);', ...body] : body,
    ),
  ]);
}

/** Those up to the last that the body uses, each with its annotation. */
function parametersFor(body: string[], annotations: Record<string, string>): string {
  const isUsed = ([name]: [string, string]) => mentions(body.join(), name);
  const all = Object.entries(annotations);
  return all
    .slice(0, all.findLastIndex(isUsed) + 1)
    .map((each) => (isUsed(each) ? '' : '_') + each.join(''))
    .join(', ');
}

function nodeOf(part: Part, body: string[]): string {
  const parameters = parametersFor(body, { context: ': NodeContext', input: ': unknown' });
  const head = part.kind === 'question' ? `async function* (${parameters}) ` : `async (${parameters}) => `;
  return block(
    `const ${part.name} = node(${head}`,
    body,
    `}, { ${[`name: "${part.name}"`, ...fieldsOf(part)].join(', ')} });`,
  );
}

function questionOf({ name, options }: Part): string[] {
  const ask = (more: string) => `yield new RequestInput({ message: "What for ${name}?"${more} });`;
  if (!options.rerunOnResume) return [ask('')];
  return [
    `if ("${name}" in context.resumeInputs) yield { told: context.resumeInputs.${name} };`,
    `else ${ask(`, interruptId: "${name}"`)}`,
  ];
}

function bodyOf(part: Part, input: string): string[] {
  const lines = part.effects.map(effectOf);
  const returns = resultOf(part);
  const returning = (value: string) => [...lines, `return ${value};`];
  switch (returns.is) {
    case 'nothing':
      return lines;
    case 'value':
      return returning(literal(returns.value));
    case 'state':
      return returning(`{ read: context.state.get("${returns.key}") ?? null }`);
    case 'input':
      return returning(input);
    case 'launched':
      return returning('{ launched: plain(launched.output) }');
    case 'artifacts':
      return returning('{ files: (await context.listArtifacts()).sort() }');
    case 'versions':
      return returning(
        `{ first: await textOf(context, "${returns.file}", 0), last: await textOf(context, "${returns.file}") }`,
      );
  }
}

function effectOf(effect: Effect): string {
  const raise = `throw new Error("${PLANNED_FAILURE}");`;
  switch (effect.does) {
    case 'write':
      return `context.state.set("${effect.key}", ${literal(effect.value)});`;
    case 'count':
      return `context.state.set("${effect.key}", Number(context.state.get("${effect.key}") ?? 0) + 1);`;
    case 'save':
      return `await context.saveArtifact("${effect.file}", { text: "${effect.text}" });`;
    case 'transfer':
      return `context.actions.transferToAgent = "${effect.to}";`;
    case 'escalate':
      return 'context.actions.escalate = true;';
    case 'skip':
      return 'context.actions.skipSummarization = true;';
    case 'throw':
      return raise;
    case 'throwOnce':
      return `if (context.attemptCount === 1) ${raise}`;
    case 'throwTwice':
      return `if (context.attemptCount <= 2) ${raise}`;
    case 'askToConfirm':
      return block('if (!context.toolConfirmation) ', [
        'context.requestConfirmation({ hint: "Go ahead?" });',
        'return { status: "waiting" };',
      ]);
    case 'signIn':
      return block('if (!context.getAuthResponse(SIGN_IN)) ', [
        'context.requestCredential(SIGN_IN);',
        'return { status: "needs a key" };',
      ]);
  }
}

const graphOf = (workflow: Part): string[] =>
  edgesOf(workflow).map(({ from = '"START"', to }) => {
    if (typeof to === 'string') return `[${from}, ${to}]`;
    return `[${from}, { ${to.map(([route, target]) => `${route === 'default' ? '[DEFAULT_ROUTE]' : literal(String(route))}: ${target}`).join(', ')} }]`;
  });

function hookBody({ at, replaces, notes, budget }: Hook, owner: string): string[] {
  if (at === 'afterRun') return ['this.runs += 1;'];
  if (budget) return [`Object(context.invocationContext.runConfig).maxLlmCalls = ${budget};`, 'return undefined;'];
  const note = mentions(HOOKS[at][0], 'context')
    ? [effectOf({ does: 'write', key: `${owner}_${snake(at)}`, value: true })]
    : [];
  return replaces
    ? [...(notes ? note : []), `return ${HOOKS[at][1](`${at} of ${owner}`)};`]
    : [...note, 'return undefined;'];
}

function pluginOf(hooks: Hook[]): string {
  const methods = hooks.map((hook) => {
    const body = hookBody(hook, 'watcher');
    const parameter = /context\.|event/.test(body.join()) ? HOOKS[hook.at][0] : '';
    return block(`override async ${hook.at}Callback(${parameter}) `, body);
  });
  const counter = methods.some((method) => method.includes('this.runs')) ? ['runs = 0;'] : [];
  return block('class Watcher extends BasePlugin ', [[...counter, ...methods].join('\n\n')]);
}
