// Builds the tree that a row describes, and reports the A2A card that the library makes for it.
import {
  BaseAgent,
  type BaseTool,
  BaseToolset,
  type Event,
  FunctionTool,
  getA2AAgentCard,
  LlmAgent,
  LoopAgent,
  node,
  ParallelAgent,
  type ReadonlyContext,
  SequentialAgent,
  Workflow,
} from '@google/adk';
import { pick, rowAgent } from './support/stored-rows.ts';

/** A text, a function that adds the agent's name to a text, or one that reads the state. */
type Instruction = string | { signed: string } | { fromState: string };

interface Tree {
  name: string;
  kind?: 'sequence' | 'parallel' | 'loop' | 'custom' | 'graph';
  description?: string;
  instruction?: Instruction;
  globalInstruction?: Instruction;
  /** Descriptions by name. */
  tools?: Record<string, string>;
  toolset?: Record<string, string>;
  maxIterations?: number;
  children?: Tree[];
}

interface Row {
  tree: Tree;
  /** The agent whose card is wanted, when that is not the root. */
  of?: string;
  /** The paths to report of the card, or else of each skill. */
  card?: string[];
  skills?: string[];
}

class Idle extends BaseAgent {
  protected async *runAsyncImpl(): AsyncGenerator<Event, void, void> {}
  protected async *runLiveImpl(): AsyncGenerator<Event, void, void> {}
}

const toolsOf = (descriptions: Record<string, string> = {}): BaseTool[] =>
  Object.entries(descriptions).map(
    ([name, description]) => new FunctionTool({ name, description, execute: () => ({}) }),
  );

class Rack extends BaseToolset {
  constructor(private readonly descriptions: Record<string, string>) {
    super([]);
  }

  async getTools(): Promise<BaseTool[]> {
    return toolsOf(this.descriptions);
  }

  async close(): Promise<void> {}
}

function instructionOf(given: Instruction = ''): string | ((context: ReadonlyContext) => string) {
  if (typeof given === 'string') return given;
  if ('signed' in given) return ({ agentName }) => `${given.signed} ${agentName}.`;
  return ({ state }) => String(state.get(given.fromState));
}

function build({ name, kind, description, children = [], ...tree }: Tree): BaseAgent {
  const common = { name, description, subAgents: children.map(build) };
  if (kind === 'sequence') return new SequentialAgent(common);
  if (kind === 'parallel') return new ParallelAgent(common);
  if (kind === 'loop') return new LoopAgent({ ...common, maxIterations: tree.maxIterations });
  if (kind === 'custom') return new Idle(common);
  return new LlmAgent({
    ...common,
    model: 'gemini-2.5-flash',
    instruction: instructionOf(tree.instruction),
    globalInstruction: instructionOf(tree.globalInstruction),
    tools: [...toolsOf(tree.tools), ...(tree.toolset ? [new Rack(tree.toolset)] : [])],
  });
}

function subjectOf({ tree, of = tree.name }: Row): BaseAgent | Workflow {
  if (tree.kind !== 'graph') return build(tree).findAgent(of) as BaseAgent;
  const weigh = node(() => 18, { name: 'weigh' });
  return new Workflow({ name: tree.name, description: tree.description, edges: [['START', weigh]] });
}

export const rootAgent = rowAgent('a2a_cards', async (row: Row) => {
  const card = await getA2AAgentCard(subjectOf(row), [{ url: 'http://127.0.0.1/post', transport: 'JSONRPC' }]);
  return row.card ? pick(card, row.card) : { skills: card.skills.map((skill) => pick(skill, row.skills ?? [])) };
});
