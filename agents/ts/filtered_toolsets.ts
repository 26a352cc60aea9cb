import {
  type BaseTool,
  BaseToolset,
  FunctionTool,
  LlmAgent,
  type ReadonlyContext,
  type ToolPredicate,
} from '@google/adk';

class Rack extends BaseToolset {
  private readonly tools: BaseTool[];

  constructor(works: Record<string, string>, toolFilter: ToolPredicate | string[]) {
    super(toolFilter);
    this.tools = Object.entries(works).map(
      ([name, description]) => new FunctionTool({ name, description, execute: () => ({ done: true }) }),
    );
  }

  async getTools(context?: ReadonlyContext): Promise<BaseTool[]> {
    return this.tools.filter((tool) => !context || this.isToolSelected(tool, context));
  }

  async close(): Promise<void> {}
}

export const rootAgent = new LlmAgent({
  name: 'shed',
  model: 'gemini-2.5-flash',
  instruction: 'Do the chores.',
  tools: [
    new Rack({ saw: 'Cuts a board.', drill: 'Makes a hole.' }, ['drill']),
    new Rack({ rake: 'Gathers leaves.', hoe: 'Loosens soil.' }, (tool, { state }) => tool.name === state.get('lent')),
  ],
});
