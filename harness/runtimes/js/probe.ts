// Loaded by a stand-in agent, to write the outline of the real one.

import { writeFileSync } from 'node:fs';
import {
  COMPUTED,
  type Compactor,
  LACKED_BY_JS,
  type Member,
  type MemberKind,
  type Operation,
  type Outline,
  type Plugin,
  type Tool,
} from '../../core/outline.ts';
import { valuesNamedBy } from './closure.ts';

/** The fields that are read from apps, agents, nodes and tools. Releases differ in which they have. */
interface Loaded {
  rootAgent?: Loaded;
  agent?: Loaded;
  node?: Loaded;
  inner?: Loaded;
  tool?: Loaded;
  name?: string;
  description?: string;
  model?: string | LoadedModel;
  mode?: string;
  outputKey?: string;
  tools?: Loaded[];
  subAgents?: Loaded[];
  plugins?: Loaded[];
  requestProcessors?: { compactors?: Omit<Compactor, 'kind'>[] }[];
  graph?: { nodes: Loaded[] };
  resumabilityConfig?: { isResumable?: boolean };
  endpoint?: { method: string; path: string };
  authCredential?: { oauth2?: { accessToken?: string } };
  operationParser?: { params?: { name: string; originalName: string; paramLocation: string; description?: string }[] };
  _getDeclaration?(): Tool['declaration'];
  [field: string]: unknown;
}

interface LoadedModel {
  model?: string;
  /** Those among which a router chooses. */
  models?: Record<string, LoadedModel>;
}

const KINDS: Record<string, MemberKind> = {
  LlmAgent: 'llm',
  SequentialAgent: 'sequence',
  ParallelAgent: 'parallel',
  LoopAgent: 'loop',
  Workflow: 'workflow',
  FunctionNode: 'function',
  ToolNode: 'tool',
  RemoteA2AAgent: 'remote',
};
const TOOL_KINDS: Record<string, Tool['kind']> = {
  AgentTool: 'agent',
  NodeTool: 'node',
  BaseNode: 'node',
  FunctionTool: 'function',
  BaseToolset: 'toolset',
};
const HOOKS = [
  ...['Run', 'Agent', 'Model', 'Tool'].flatMap((what) => [`before${what}`, `after${what}`]),
  ...['onUserMessage', 'onEvent', 'onModelError', 'onToolError'],
];
const MAX_LITERAL = 80;
/** What the runtime exports. */
const shipped = new Set<unknown>();

/** Returns the root agent, which the stand-in exports so that the command ends well. */
export function writeOutline(
  exported: Record<string, Loaded | undefined>,
  runtime: { Context?: { prototype: object } },
): Loaded | undefined {
  for (const value of Object.values(runtime)) shipped.add(value);
  const values = [exported.app, exported.rootApp, exported.rootAgent, exported.default, ...Object.values(exported)];
  const app = values.find((each) => classesOf(each).includes('App'));
  const root = app?.rootAgent ?? values.find((each) => each?.name && (each.subAgents ?? each.graph));
  const members = new Map<string, Member>();
  const toLaunch: Loaded[] = [];
  if (root) visit(root, members, toLaunch);
  const declared = members.size;
  for (const each of toLaunch) visit(each, members, toLaunch);
  const outline: Outline = {
    root: root?.name ?? '',
    members: Object.fromEntries([...members].slice(0, declared)),
    launched: members.size > declared ? Object.fromEntries([...members].slice(declared)) : undefined,
    plugins: (app?.plugins ?? []).map(describePlugin),
    offers: LACKED_BY_JS.filter((name) => name in runtime || name in (runtime.Context?.prototype ?? {})),
    app: app && {
      name: app.name ?? '',
      resumable: flag(app.resumabilityConfig?.isResumable),
      compacts: flag(app.eventsCompactionConfig),
      cachesContext: flag(app.contextCacheConfig),
    },
  };
  writeFileSync(process.env.ADK_PARITY_OUTLINE ?? '', JSON.stringify(outline));
  return root;
}

function visit(outer: Loaded, members: Map<string, Member>, toLaunch: Loaded[]): void {
  // A parallel worker stands for the node that it wraps.
  const member = outer.inner ?? outer;
  const { name = '', tools = [], subAgents = [], graph } = member;
  if (members.has(name)) return;
  const children = [...subAgents, ...(graph?.nodes ?? [])].filter((each) => each.name !== '__START__');
  const launched = launchedBy(member);
  toLaunch.push(...launched);
  members.set(name, {
    ...describeMember(member, children),
    launches: launched.length > 0 ? launched.map(({ name = '' }) => name) : undefined,
  });
  const wrapped = tools.flatMap<Loaded>(
    (tool) => tool.agent ?? tool.node ?? (tool.rerunOnResume === undefined ? [] : tool),
  );
  for (const each of [...children, ...wrapped]) visit(each, members, toLaunch);
}

const launchedBy = ({ handler }: Loaded): Loaded[] =>
  /\brunNode\b/.test(String(handler))
    ? valuesNamedBy(handler).filter((value): value is Loaded => classesOf(value).includes('BaseNode'))
    : [];

/** A router goes by its first model, as adk-python's `FallbackModel` does. */
function modelNameOf(model?: LoadedModel): string | undefined {
  return Object.values(model?.models ?? {})[0]?.model ?? model?.model;
}

function describeMember(member: Loaded, children: Loaded[]): Member {
  const { description = '', instruction = '', tools = [], model, staticInstruction, planner } = member;
  const hooks = HOOKS.filter((hook) => [member[`${hook}Callback`] ?? []].flat().length > 0);
  return {
    kind: kindOf(member, KINDS) ?? 'other',
    description: member.subAgents ? description : '',
    instruction: typeof instruction === 'string' ? instruction : COMPUTED,
    children: children.map(({ name = '' }) => name),
    tools: Object.fromEntries(tools.map((tool) => [tool.name ?? '(a toolset)', describeTool(tool)])),
    model: typeof model === 'string' ? model : modelNameOf(model),
    mode: member.mode,
    outputKey: member.outputKey,
    hasOutputSchema: flag(member.outputSchema),
    omitsHistory: flag(member.includeContents === 'none'),
    asksForHistory: flag(member.includeContentsExplicit && member.includeContents !== 'none'),
    keepsFromParent: flag(member.disallowTransferToParent),
    keepsFromPeers: flag(member.disallowTransferToPeers),
    retries: flag(member.retryConfig),
    gated: flag(member.tool?.requireConfirmation),
    makesEvents: flag(/createEvent/.test(String(member.handler))),
    staticInstruction: staticInstruction ? [staticInstruction].filter((text) => typeof text === 'string') : undefined,
    planner: planner ? classesOf(planner)[0] : undefined,
    operations: operationsOf(tools),
    codeExecutor: classesOf(member.codeExecutor)[0],
    compactors: compactorsOf(member),
    hooks,
    literals: literalsOf([...hooks.flatMap((hook) => member[`${hook}Callback`]), member.handler]),
  };
}

/** An agent keeps its compactors only inside one of its request processors. */
function compactorsOf({ requestProcessors }: Loaded): Compactor[] | undefined {
  return requestProcessors
    ?.find(({ compactors }) => compactors)
    ?.compactors?.map((each) => ({
      kind: classesOf(each)[0] ?? '',
      tokenThreshold: each.tokenThreshold,
      eventRetentionSize: each.eventRetentionSize,
    }));
}

function describeTool(tool: Loaded): Tool {
  const kind = kindOf(tool, TOOL_KINDS) ?? 'other';
  return {
    kind,
    // A bare node is wrapped only when the agent runs, and then gets this description.
    description: (tool.description || (kind === 'node' ? `Executes the node: ${tool.name}` : ''))
      .trim()
      .replaceAll(/\s+/g, ' '),
    declaration: declarationOf(tool),
    shipped: flag(shipped.has(tool) || (kind === 'other' && shipped.has(tool.constructor))),
    usersOwn: flag(classesOf(tool)[0]?.endsWith('FunctionTool') && !shipped.has(tool)),
    longRunning: flag(tool.isLongRunning),
    gated: flag(tool.requireConfirmation),
    skipsSummarization: flag(tool.skipSummarization),
    propagatesGrounding: flag(tool.propagateGroundingMetadata),
    usesState: flag(/\bstate\b/.test(String(tool.execute))),
    takesContext: flag(typeof tool.execute === 'function' && tool.execute.length > 1),
    escalates: flag(/\bescalate\b/.test(String(tool.execute))),
    asksForCredential: flag(/\brequestCredential\b/.test(String(tool.execute))),
    searchesMemory: flag(/\bsearchMemory\b/.test(String(tool.execute))),
    mcp: flag(classesOf(tool).includes('MCPToolset')),
    prefix: typeof tool.prefix === 'string' ? tool.prefix : undefined,
    filter: Array.isArray(tool.toolFilter) && tool.toolFilter.length > 0 ? tool.toolFilter : undefined,
    literals: literalsOf([tool.execute]),
  };
}

function operationsOf(tools: Loaded[]): Member['operations'] {
  const operations = tools
    .flatMap((tool) => (Array.isArray(tool.tools) ? tool.tools : [tool]))
    .flatMap(({ name = '', endpoint, operationParser, authCredential }): [string, Operation][] => {
      if (!endpoint || !operationParser?.params) return [];
      const parameters = operationParser.params.map((each) => ({
        name: each.originalName,
        in: each.paramLocation,
        argument: each.name,
        description: each.description || undefined,
      }));
      const hasAccessToken = flag(authCredential?.oauth2?.accessToken);
      return [[name, { method: endpoint.method.toUpperCase(), path: endpoint.path, hasAccessToken, parameters }]];
    });
  return operations.length > 0 ? Object.fromEntries(operations) : undefined;
}

function declarationOf(tool: Loaded): Tool['declaration'] {
  try {
    return JSON.parse(JSON.stringify(tool._getDeclaration?.() ?? null)) ?? undefined;
  } catch {
    // The run that offers this tool reports the failure, and needs the rest of the outline to explain it.
    return undefined;
  }
}

function describePlugin(plugin: Loaded): Plugin {
  const base = prototypesOf(plugin).find((each) => nameOfClass(each) === 'BasePlugin') ?? {};
  const hooks = HOOKS.filter((hook) => plugin[`${hook}Callback`] !== Reflect.get(base, `${hook}Callback`));
  return {
    kind: classesOf(plugin)[0] ?? '',
    hooks,
    literals: literalsOf([plugin.constructor, ...hooks.map((hook) => plugin[`${hook}Callback`])]),
  };
}

/** The bundler has taken comments out and put texts in double quotes. A key in an object stands for a text too. */
function literalsOf(functions: unknown[]): string[] {
  const source = functions.filter((each) => typeof each === 'function').join('\n');
  const texts = [
    ...source.matchAll(/"((?:[^"\\\n]|\\.)*)"|`([^`]*)`|(?:[{,]\s*(?=\w+:)|(?:return |=> \()\{ (?=\w+ \}))(\w+)/g),
  ].flatMap(([, quoted, template, key]) => template?.split(/\$\{[^}]*\}/) ?? quoted ?? key ?? []);
  return [...new Set(texts.filter((text) => text !== '' && text.length <= MAX_LITERAL))].sort();
}

function prototypesOf(value: unknown): object[] {
  const prototype = typeof value === 'object' && value !== null ? Object.getPrototypeOf(value) : null;
  return prototype ? [prototype, ...prototypesOf(prototype)] : [];
}

// The runtime's build puts an underscore before the name of a class that refers to itself.
const nameOfClass = (prototype: object): string => prototype.constructor.name.replace(/^_/, '');
const classesOf = (value: unknown): string[] => prototypesOf(value).map(nameOfClass);
const flag = (value: unknown): true | undefined => (value ? true : undefined);

function kindOf<Kind>(value: Loaded, kinds: Record<string, Kind>): Kind | undefined {
  return classesOf(value)
    .map((name) => (Object.hasOwn(kinds, name) ? kinds[name] : undefined))
    .find(Boolean);
}
