import type { JsonObject } from './json.ts';

/** What an agent's code declares, read from the loaded objects. It says which features a run could have used. */
export interface Outline {
  root: string;
  /** Agents and workflow nodes by name, parents first. */
  members: Record<string, Member>;
  /** Those that a function node names and may launch, with all below them. One that a helper picks is missing, so they are not compared. */
  launched?: Record<string, Member>;
  plugins: Plugin[];
  /** For adk-js: which of `LACKED_BY_JS` this release has after all. */
  offers?: string[];
  app?: { name: string; resumable?: boolean; compacts?: boolean; compactor?: Compactor; cachesContext?: boolean };
}

/** An adk-python app's setting for compaction by tokens, or one of an adk-js agent's compactors. */
export interface Compactor {
  /** Its class. */
  kind: string;
  tokenThreshold?: number;
  eventRetentionSize?: number;
}

export type MemberKind =
  'llm' | 'sequence' | 'parallel' | 'loop' | 'workflow' | 'function' | 'tool' | 'remote' | 'other';

export interface Member extends Code {
  kind: MemberKind;
  description: string;
  /** The template, or `COMPUTED` for a function. */
  instruction: string;
  children: string[];
  /** For a function node: the nodes that it may launch. */
  launches?: string[];
  tools: Record<string, Tool>;
  /** Left out when the agent takes its parent's model or the runtime's default. */
  model?: string;
  mode?: string;
  outputKey?: string;
  hasOutputSchema?: boolean;
  omitsHistory?: boolean;
  /** Set when its code names the default of including the history, which a workflow's agent must do to get it. */
  asksForHistory?: boolean;
  /** Set when transfers to its parent, or to its peers, are switched off. */
  keepsFromParent?: boolean;
  keepsFromPeers?: boolean;
  retries?: boolean;
  /** For a workflow of adk-python: set when it has no limit on concurrent nodes. */
  startsBranchesAtOnce?: boolean;
  /** For adk-python: those of its literals that its after-agent callbacks hold. */
  closingLiterals?: string[];
  /** For a workflow node that is a tool: whether it requires confirmation. */
  gated?: boolean;
  /** For a function node of adk-js: whether it builds events of its own. */
  makesEvents?: boolean;
  /** The text parts of a static instruction. */
  staticInstruction?: string[];
  /** The planner's class. */
  planner?: string;
  /** The code executor's class. */
  codeExecutor?: string;
  compactors?: Compactor[];
  /** For adk-js: the tools of its OpenAPI toolsets, by name. */
  operations?: Record<string, Operation>;
}

export interface Operation {
  method: string;
  /** The template, such as `/parts/{id}`. */
  path: string;
  /** Set when the tool was given an OAuth access token. */
  hasAccessToken?: boolean;
  /** `name` and `in` are the spec's, and `argument` is what the model must call it. */
  parameters: { name: string; in: string; argument: string; description?: string }[];
}

export const COMPUTED = '(a function)';

export interface Tool extends Pick<Code, 'literals'> {
  kind: 'function' | 'agent' | 'node' | 'toolset' | 'other';
  description: string;
  /** The Gemini function declaration, as the runtime builds it. Absent where the tool has none, or cannot build it. */
  declaration?: JsonObject;
  /** Set for a tool that ships with the runtime. */
  shipped?: boolean;
  /** Set for a function that does not ship with the runtime. */
  usersOwn?: boolean;
  longRunning?: boolean;
  gated?: boolean;
  skipsSummarization?: boolean;
  propagatesGrounding?: boolean;
  /** Whether its function mentions `state`. */
  usesState?: boolean;
  /** Whether it is given the context, through which a helper may use state. */
  takesContext?: boolean;
  /** For adk-js: whether its function mentions `escalate`. */
  escalates?: boolean;
  /** For adk-js: whether its function calls `requestCredential`. */
  asksForCredential?: boolean;
  /** For adk-js: whether its function calls `searchMemory`. */
  searchesMemory?: boolean;
  /** Set for the toolset of an MCP server. */
  mcp?: boolean;
  /** For a toolset: what it puts before its tools' names, and the names that its filter lists. */
  prefix?: string;
  filter?: string[];
}

export interface Plugin extends Code {
  /** Its class. */
  kind: string;
}

export interface Code {
  /** The callbacks or hooks that it has, such as `beforeAgent`. */
  hooks: string[];
  /** Short texts in their source. They tell whose code a key or a value can have come from. */
  literals: string[];
}

/** With those that code launches. */
export const allMembers = (outline: Outline | undefined): [name: string, member: Member][] => [
  ...Object.entries(outline?.members ?? {}),
  ...Object.entries(outline?.launched ?? {}),
];

export const memberOf = (outline: Outline | undefined, name: string | undefined): Member | undefined =>
  name === undefined
    ? undefined
    : [outline?.members, outline?.launched].find((map) => map && Object.hasOwn(map, name))?.[name];

export function parentOf(outline: Outline | undefined, name: string): string | undefined {
  const members = allMembers(outline);
  const [parent] =
    members.find(([, { children }]) => children.includes(name)) ??
    members.find(([each, { launches }]) => each !== name && launches?.includes(name)) ??
    [];
  return parent;
}

/** From the parent upwards. */
export function ancestorsOf(outline: Outline | undefined, name: string): string[] {
  const line = new Set([name]);
  for (const each of line) line.add(parentOf(outline, each) ?? each);
  return [...line].slice(1);
}

/** The agent tools and node tools in which an agent runs, from the innermost outwards. */
export function toolsAround(outline: Outline | undefined, agent: string | undefined): string[] {
  const tools = new Set<string>();
  for (let name = agent; name !== undefined; ) {
    const top = ancestorsOf(outline, name).at(-1) ?? name;
    if (top === outline?.root || tools.has(top)) break;
    name = allMembers(outline).find(([, member]) => Object.hasOwn(member.tools, top))?.[0];
    if (name !== undefined) tools.add(top);
  }
  return [...tools];
}

/** An agent's tool. Where the caller is not known, any agent's tool of that name. */
export function toolOf(outline: Outline | undefined, name: string, agent?: string): Tool | undefined {
  const owners = [memberOf(outline, agent) ?? [], allMembers(outline).map(([, member]) => member)].flat();
  return owners.find(({ tools }) => Object.hasOwn(tools, name))?.tools[name];
}

/** Classes that adk-python exports, and a method of its context, which adk-js 2.0.0 does not have. */
export const LACKED_BY_JS = [
  'BuiltInPlanner',
  'PlanReActPlanner',
  'DebugLoggingPlugin',
  'MultimodalToolResultsPlugin',
  'ReflectAndRetryToolPlugin',
  'renderUiWidget',
];

/** The short texts in the source of all callbacks, tools, nodes and plugins. */
export function literalsIn(outline: Outline | undefined): string[] {
  const members = allMembers(outline).map(([, member]) => member);
  const code = [...members, ...members.flatMap(({ tools }) => Object.values(tools)), ...(outline?.plugins ?? [])];
  return code.flatMap(({ literals }) => literals);
}

/** Whether an agent, or a plugin around it, has one of these callbacks. */
export const hasHook = (outline: Outline, agent: string, ...hooks: string[]): boolean =>
  [memberOf(outline, agent), ...outline.plugins].some((code) => code?.hooks.some((hook) => hooks.includes(hook)));
