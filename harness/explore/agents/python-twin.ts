import { isObject, type Json } from '../../core/json.ts';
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

const IMPORTS = {
  'collections.abc': ['AsyncIterator'],
  typing: ['Any', 'cast'],
  'fastapi.openapi.models': ['APIKey'],
  'google.adk': ['Context', 'Event', 'Workflow'],
  'google.adk.agents': ['LlmAgent', 'LoopAgent', 'ParallelAgent', 'SequentialAgent'],
  'google.adk.apps': ['App', 'ResumabilityConfig'],
  'google.adk.auth': ['AuthConfig'],
  'google.adk.events': ['EventActions', 'RequestInput'],
  'google.adk.models': ['LlmResponse'],
  'google.adk.plugins': ['BasePlugin'],
  'google.adk.tools': ['AgentTool', 'FunctionTool', 'LongRunningFunctionTool', 'ToolContext', 'exit_loop'],
  'google.adk.workflow': ['DEFAULT_ROUTE', 'JoinNode', 'RetryConfig', 'node'],
  'google.genai': ['types'],
  pydantic: ['BaseModel'],
};

const HELPERS = {
  Verdict: 'class Verdict(BaseModel):\n    grade: int\n    remark: str',
  Job: 'class Job(BaseModel):\n    subject: str',
  SIGN_IN: `SIGN_IN = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Key"}),
    credential_key="pass",
)`,
  saying:
    'def saying(role: str, text: str) -> types.Content:\n    return types.Content(role=role, parts=[types.Part(text=text)])',
  text_of: `async def text_of(context: ToolContext, file: str, version: int | None = None) -> str | None:
    part = await context.load_artifact(file, version)
    return part.text if part else None`,
  plain: `def plain(value: Any) -> Any:
    if isinstance(value, types.Content) and value.parts:
        return value.parts[0].text
    return value.model_dump() if isinstance(value, BaseModel) else value`,
};

const OBJECTS: Partial<Record<keyof Options, string>> = {
  outputSchema: 'Verdict',
  inputSchema: 'Job',
  generateContentConfig: 'types.GenerateContentConfig(temperature=0.5, max_output_tokens=200)',
};
const retrying = (more: string) => `RetryConfig(max_attempts=2, initial_delay=0.001, jitter=0${more})`;
const RETRIES = {
  any: retrying(''),
  planned: retrying(', exceptions=["RuntimeError"]'),
  other: retrying(', exceptions=["KeyError"]'),
};
const TYPES: Record<Parameter, string> = {
  text: 'str',
  count: 'int',
  urgent: 'bool',
  labels: 'list[str]',
  size: 'int = 3',
};
const GROUPS = { sequence: 'SequentialAgent', parallel: 'ParallelAgent', loop: 'LoopAgent' };

const said = (hook: string) => `saying("model", "From ${hook}.")`;
const response = (hook: string) => `LlmResponse(content=${said(hook)})`;
const result = (hook: string) => `{"from": "${hook}"}`;
/** Each hook's parameters on an agent and on a plugin, and what it can return. */
const HOOKS: Record<HookName, [onAgent: string, onPlugin: string, replacement: (hook: string) => string]> = {
  beforeAgent: ['callback_context', 'agent, callback_context', said],
  afterAgent: ['callback_context', 'agent, callback_context', said],
  beforeModel: ['callback_context, llm_request', 'callback_context, llm_request', response],
  afterModel: ['callback_context, llm_response', 'callback_context, llm_response', response],
  onModelError: ['', 'callback_context, llm_request, error', response],
  beforeTool: ['tool, args, tool_context', 'tool, tool_args, tool_context', result],
  afterTool: ['tool, args, tool_context, tool_response', 'tool, tool_args, tool_context, result', result],
  onToolError: ['', 'tool, tool_args, tool_context, error', result],
  onUserMessage: ['', 'invocation_context, user_message', () => 'saying("user", f"After {self.runs} runs.")'],
  beforeRun: ['', 'invocation_context', said],
  onEvent: ['', 'invocation_context, event', () => 'event.model_copy(update={"custom_metadata": {"seen": True}})'],
  afterRun: ['', 'invocation_context', () => 'None'],
};

/** The text of `agent.py` for a plan, in a folder of this name. */
export function pythonTwin({ root, plugin, resumable }: Plan, name: string): string {
  const blocks = bottomUp(root).flatMap(definitionsOf);
  if (plugin.length > 0) blocks.push(pluginOf(plugin));
  const settings = [
    ...(plugin.length > 0 ? ['plugins=[Watcher(name="watcher")]'] : []),
    ...(resumable ? ['resumability_config=ResumabilityConfig(is_resumable=True)'] : []),
  ];
  blocks.push(
    settings.length > 0
      ? called('app', 'App', [`name="${name}"`, `root_agent=${root.name}`, ...settings])
      : `root_agent = ${root.name}`,
  );
  const code = [...usedIn(blocks.join('\n'), HELPERS), ...blocks].join('\n\n\n');
  const imports = Object.entries(IMPORTS).flatMap(([module, names]) => {
    const used = names.filter((each) => mentions(code, each));
    return used.length > 0 ? `from ${module} import ${used.join(', ')}` : [];
  });
  return `${imports.join('\n')}\n\n\n${code}\n`;
}

function literal(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (isObject(value))
    return `{${Object.entries(value)
      .map(([key, item]) => `${literal(key)}: ${literal(item)}`)
      .join(', ')}}`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value == null ? 'None' : JSON.stringify(value);
}

const block = (head: string, body: string[]): string =>
  [head, ...indented(body.length > 0 ? body : ['pass'], '    ')].join('\n');
const called = (name: string, maker: string, args: string[]): string =>
  `${block(
    `${name} = ${maker}(`,
    args.map((each) => `${each},`),
  )}\n)`;
const argumentsOf = (part: Part): string[] =>
  constructorOptions(part).map(([name, value]) => `${snake(name)}=${objectsOf(part)[name] ?? literal(value)}`);
const objectsOf = ({ options }: Part): typeof OBJECTS => ({
  ...OBJECTS,
  retryConfig: RETRIES[options.retryConfig ?? 'any'],
});

function definitionsOf(part: Part): string[] {
  const { kind, name } = part;
  const named = [`name="${name}"`, `description="${descriptionOf(part)}"`];
  const routing = (route: string) => `return Event(output="${name} ran", actions=EventActions(route=${route}))`;
  switch (kind) {
    case 'exit_loop':
      return [];
    case 'tool':
      return [toolOf(part)];
    case 'fan':
      return [`${name} = JoinNode(name="${name}")`];
    case 'fork':
      return [nodeOf(part, [routing(literal(routeTakenBy(part)))])];
    case 'cycle':
      return [
        nodeOf(part, [
          ...effectOf({ does: 'count', key: name }, 'ctx'),
          routing(`"again" if ctx.state["${name}"] % 2 else "onward"`),
        ]),
      ];
    case 'question':
      return [nodeOf(part, questionOf(part))];
    case 'node': {
      const launches = launchesOf(part).map(
        ({ name: child, isKept, isPassedOn }) =>
          `${isKept ? 'launched = ' : ''}await ctx.run_node(${child}, "A part."${isPassedOn ? ', use_as_output=True' : ''})`,
      );
      return [nodeOf(part, [...launches, ...bodyOf(part, 'ctx', '{"got": plain(node_input)}')])];
    }
    case 'workflow':
      return [called(name, 'Workflow', [...named, ...argumentsOf(part), `edges=[${graphOf(part).join(', ')}]`])];
    default:
      return [...callbacksOf(part).flatMap(([, own]) => own.map((each) => callbackOf(...each))), agentOf(part, named)];
  }
}

function agentOf(part: Part, named: string[]): string {
  const { kind, name, children, tools, options } = part;
  const text = literal([markerOf(name), options.template ?? []].flat().join(' '));
  const own = [`model="${MODEL}"`, `instruction=${options.computedInstruction ? `lambda context: ${text}` : text}`];
  return called(name, GROUPS[kind as keyof typeof GROUPS] ?? 'LlmAgent', [
    ...named,
    ...(kind === 'agent' ? own : kind === 'loop' ? ['max_iterations=2'] : []),
    ...argumentsOf(part),
    ...(tools.length > 0 ? [`tools=[${tools.map(asTool).join(', ')}]`] : []),
    ...(children.length > 0 ? [`sub_agents=[${children.map((child) => child.name).join(', ')}]`] : []),
    ...callbacksOf(part).map(
      ([at, own]) => `${snake(at)}_callback=${oneOrList(own.map(([, owner]) => `${owner}_${snake(at)}`))}`,
    ),
  ]);
}

function asTool({ kind, name, options }: Part): string {
  if (kind === 'exit_loop') return name;
  // adk-python takes a node as a tool, but its annotation does not say so.
  if (kind === 'workflow') return `cast(Any, ${name})`;
  if (kind !== 'tool') return `AgentTool(agent=${name}${options.skipSummarization ? ', skip_summarization=True' : ''})`;
  if (options.longRunning) return `LongRunningFunctionTool(${name})`;
  const gate = options.requireConfirmation === 'ifUrgent' ? 'lambda **args: args.get("urgent") is True' : 'True';
  return options.requireConfirmation ? `FunctionTool(${name}, require_confirmation=${gate})` : name;
}

function toolOf(part: Part): string {
  const { parameters = [] } = part.options;
  const body = bodyOf(part, 'tool_context', `{"got": [${parameters.join(', ')}]}`);
  const context = mentions(body.join(), 'tool_context') ? ['tool_context: ToolContext'] : [];
  const declared = [...parameters.map((each) => `${each}: ${TYPES[each]}`), ...context];
  // Those with a default come last.
  const signature = declared.toSorted((a, b) => Number(a.includes('=')) - Number(b.includes('='))).join(', ');
  return block(`async def ${part.name}(${signature}) -> Any:`, [`"""${descriptionOf(part)}"""`, ...body]);
}

function nodeOf(part: Part, body: string[]): string {
  const returned = part.kind === 'question' ? 'AsyncIterator[Any]' : 'Any';
  const head = `async def ${part.name}(ctx: Context, node_input: Any = None) -> ${returned}:`;
  return block(`@node(${argumentsOf(part).join(', ')})\n${head}`, body);
}

function questionOf({ name, options }: Part): string[] {
  const ask = (more: string) => `yield RequestInput(message="What for ${name}?", response_schema=None${more})`;
  if (!options.rerunOnResume) return [ask('')];
  return [
    `if "${name}" in ctx.resume_inputs:`,
    `    yield {"told": ctx.resume_inputs["${name}"]}`,
    'else:',
    `    ${ask(`, interrupt_id="${name}"`)}`,
  ];
}

function bodyOf(part: Part, context: string, input: string): string[] {
  const lines = part.effects.flatMap((effect) => effectOf(effect, context));
  const returns = resultOf(part);
  const returning = (value: string) => [...lines, `return ${value}`];
  switch (returns.is) {
    case 'nothing':
      return lines;
    case 'value':
      return returning(literal(returns.value));
    case 'state':
      return returning(`{"read": ${context}.state.get("${returns.key}")}`);
    case 'input':
      return returning(input);
    case 'launched':
      return returning('{"launched": plain(launched)}');
    case 'artifacts':
      return returning(`{"files": sorted(await ${context}.list_artifacts())}`);
    case 'versions':
      return returning(
        `{"first": await text_of(${context}, "${returns.file}", 0), "last": await text_of(${context}, "${returns.file}")}`,
      );
  }
}

function effectOf(effect: Effect, context: string): string[] {
  const raise = `raise RuntimeError("${PLANNED_FAILURE}")`;
  switch (effect.does) {
    case 'write':
      return [`${context}.state["${effect.key}"] = ${literal(effect.value)}`];
    case 'count':
      return [`${context}.state["${effect.key}"] = ${context}.state.get("${effect.key}", 0) + 1`];
    case 'save':
      return [`await ${context}.save_artifact("${effect.file}", types.Part(text="${effect.text}"))`];
    case 'transfer':
      return [`${context}.actions.transfer_to_agent = "${effect.to}"`];
    case 'escalate':
      return [`${context}.actions.escalate = True`];
    case 'skip':
      return [`${context}.actions.skip_summarization = True`];
    case 'throw':
      return [raise];
    case 'throwOnce':
      return [`if ${context}.attempt_count == 1:`, `    ${raise}`];
    case 'throwTwice':
      return [`if ${context}.attempt_count <= 2:`, `    ${raise}`];
    case 'askToConfirm':
      return [
        `if not ${context}.tool_confirmation:`,
        `    ${context}.request_confirmation(hint="Go ahead?")`,
        '    return {"status": "waiting"}',
      ];
    case 'signIn':
      return [
        `if not ${context}.get_auth_response(SIGN_IN):`,
        `    ${context}.request_credential(SIGN_IN)`,
        '    return {"status": "needs a key"}',
      ];
  }
}

const graphOf = (workflow: Part): string[] =>
  edgesOf(workflow).map(({ from = '"START"', to }) => {
    if (typeof to === 'string') return `(${from}, ${to})`;
    return `(${from}, {${to.map(([route, target]) => `${route === 'default' ? 'DEFAULT_ROUTE' : literal(route)}: ${target}`).join(', ')}})`;
  });

function hookBody({ at, replaces, notes, budget }: Hook, parameters: string, owner: string): string[] {
  if (at === 'afterRun') return ['self.runs += 1'];
  if (budget) return [`callback_context.get_invocation_context().run_config.max_llm_calls = ${budget}`];
  const context = /(callback|tool)_context/.exec(parameters)?.[0];
  const note = context ? effectOf({ does: 'write', key: `${owner}_${snake(at)}`, value: true }, context) : [];
  return replaces ? [...(notes ? note : []), `return ${HOOKS[at][2](`${at} of ${owner}`)}`] : note;
}

const typed = (parameters: string): string => parameters.replaceAll(/\w+/g, '$&: Any');

const callbackOf = (hook: Hook, owner: string): string =>
  block(
    `def ${owner}_${snake(hook.at)}(${typed(HOOKS[hook.at][0])}) -> Any:`,
    hookBody(hook, HOOKS[hook.at][0], owner),
  );

function pluginOf(hooks: Hook[]): string {
  const methods = hooks.map((hook) => {
    const [, parameters] = HOOKS[hook.at];
    return block(
      `async def ${snake(hook.at)}_callback(self, *, ${typed(parameters)}) -> Any:`,
      hookBody(hook, parameters, 'watcher'),
    );
  });
  const counter = methods.some((method) => method.includes('self.runs')) ? ['runs = 0'] : [];
  return block('class Watcher(BasePlugin):', [...counter, ...methods].join('\n\n').split('\n'));
}
