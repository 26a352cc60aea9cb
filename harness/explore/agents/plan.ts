import type { Json } from '../../core/json.ts';

/** A generated agent as data. Both twins are written from it, and shrinking deletes from it. */
export interface Plan {
  root: Part;
  /** The hooks of its one plugin. */
  plugin: Hook[];
  resumable?: boolean;
}

export const AGENTS = ['agent', 'sequence', 'parallel', 'loop'] as const;
/** `node` is a function, and `question` one that pauses. */
export const NODES = ['agent', 'workflow', 'node', 'question'] as const;
/** Stretches of a graph: branches that are joined, branches of which a route picks one, and a node that runs twice. */
const SHAPES = ['fan', 'fork', 'cycle'] as const;
export type Kind = (typeof AGENTS | typeof NODES | typeof SHAPES)[number] | 'tool' | 'exit_loop';

export interface Part {
  kind: Kind;
  /** Its kind and a number. */
  name: string;
  /** Sub-agents, the stretches of a graph, or the nodes that a node launches. */
  children: Part[];
  /** An agent here is an agent tool, and a workflow a node tool. */
  tools: Part[];
  effects: Effect[];
  /** Two at one place are a list of callbacks. */
  hooks: Hook[];
  options: Options;
  /** What a tool or node returns. By default `{done: true}`. */
  returns?: Result;
}

/** Named as adk-js names them. Each can be left out. */
export interface Options {
  outputKey?: string;
  outputSchema?: true;
  inputSchema?: true;
  includeContents?: 'none' | 'default';
  disallowTransferToParent?: true;
  disallowTransferToPeers?: true;
  globalInstruction?: string;
  generateContentConfig?: true;
  mode?: 'task' | 'single_turn';
  /** Two attempts: after any error, or only after the kind that nodes raise, or only after another. */
  retryConfig?: 'any' | 'planned' | 'other';
  rerunOnResume?: true;
  parallelWorker?: true;
  timeout?: number;
  maxConcurrency?: number;
  requireConfirmation?: true | 'ifUrgent';
  skipSummarization?: true;
  // The rest are no arguments of a constructor.
  /** Follows the sentence that marks the instruction as this agent's. */
  template?: string;
  computedInstruction?: true;
  longRunning?: true;
  parameters?: Parameter[];
  /** For a node that launches others: the last one's output is its own. */
  passesOutputOn?: true;
  /** For a fork: the child that it routes to, and whether its last child is the default. */
  route?: string;
  hasDefault?: true;
  /** What its routes are instead of the children's names. */
  routesBy?: 'number' | 'flag' | 'list';
}

/** `size` has a default. */
export const PARAMETERS = ['text', 'count', 'urgent', 'labels', 'size'] as const;
export type Parameter = (typeof PARAMETERS)[number];

export type Effect =
  | { does: 'write'; key: string; value: Json }
  | { does: 'count'; key: string }
  | { does: 'save'; file: string; text: string }
  | { does: 'transfer'; to: string }
  | { does: 'escalate' | 'skip' | 'throw' | 'throwOnce' | 'throwTwice' | 'askToConfirm' | 'signIn' };

export type Result =
  | { is: 'value'; value: Json }
  | { is: 'state'; key: string }
  | { is: 'versions'; file: string }
  | { is: 'nothing' | 'input' | 'artifacts' | 'launched' };

export const AGENT_HOOKS = ['beforeAgent', 'afterAgent'] as const;
export const MODEL_HOOKS = ['beforeModel', 'afterModel'] as const;
export const TOOL_HOOKS = ['beforeTool', 'afterTool'] as const;
export const PLUGIN_HOOKS = [
  'onUserMessage',
  'beforeRun',
  'onEvent',
  'afterRun',
  'onModelError',
  'onToolError',
] as const;
export type HookName = (typeof AGENT_HOOKS | typeof MODEL_HOOKS | typeof TOOL_HOOKS | typeof PLUGIN_HOOKS)[number];

export interface Hook {
  at: HookName;
  /** Whether it returns something in place of what would happen. Otherwise it only notes that it ran. */
  replaces?: true;
  /** Whether one that replaces also notes that it ran. */
  notes?: true;
  /** The most model calls that it leaves the turn. The commands have no flag for that. */
  budget?: number;
}

/** What a generated tool or node raises. */
export const PLANNED_FAILURE = 'It jammed, as planned.';

/** Only this agent's instruction holds it, since the runtimes leave out its name at times. */
export const markerOf = (name: string): string => `Act as ${name}.`;

export const partsOf = (part: Part): Part[] => [part, ...[...part.children, ...part.tools].flatMap(partsOf)];

const CHILDREN: Record<Kind, readonly Kind[]> = {
  agent: AGENTS,
  sequence: AGENTS,
  parallel: AGENTS,
  loop: AGENTS,
  workflow: [...NODES, ...SHAPES],
  fan: NODES,
  fork: NODES,
  cycle: NODES,
  node: NODES,
  question: [],
  tool: [],
  exit_loop: [],
};
const MAY_BE_EMPTY: Kind[] = ['agent', 'node', 'question', 'tool', 'exit_loop'];

/** Whether both runtimes can be expected to load it. */
export function isWhole({ root }: Plan): boolean {
  const parts = partsOf(root);
  const names = parts.map(({ name }) => name);
  const isSound = ({ kind, children, tools, effects, returns }: Part) =>
    (children.length > 0 || returns?.is !== 'launched') &&
    (children.length > 0 || MAY_BE_EMPTY.includes(kind)) &&
    children.every((child) => CHILDREN[kind].includes(child.kind)) &&
    tools.every((tool) => [...AGENTS, 'workflow', 'tool', 'exit_loop'].includes(tool.kind)) &&
    tools.every((tool) => tool.kind !== 'workflow' || tool.options.inputSchema) &&
    effects.every((effect) => effect.does !== 'transfer' || names.includes(effect.to));
  const takesMessage = root.kind !== 'workflow' || !root.options.inputSchema;
  return [...AGENTS, 'workflow'].includes(root.kind) && takesMessage && !root.options.mode && parts.every(isSound);
}
