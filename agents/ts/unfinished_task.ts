import assert from 'node:assert';
import { FunctionTool, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const node_2 = node(
  async (context: NodeContext) => {
    context.state.set('runs', Number(context.state.get('runs') ?? 0) + 1);
    return { done: true };
  },
  { name: 'node_2' },
);

const tool_4 = new FunctionTool({
  name: 'tool_4',
  description: 'Does job 4.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.skipSummarization = true;
    return { done: true };
  },
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  mode: 'task',
  tools: [tool_4],
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', node_2],
    [node_2, agent_3],
  ],
});

export const rootAgent = workflow_1;
