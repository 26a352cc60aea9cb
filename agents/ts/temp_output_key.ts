import { LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  outputKey: 'temp:memo',
});

const node_3 = node(
  async (context: NodeContext) => {
    return { read: context.state.get('temp:memo') ?? null };
  },
  { name: 'node_3' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', agent_2],
    [agent_2, node_3],
  ],
});

export const rootAgent = workflow_1;
