import { LlmAgent, node, Workflow } from '@google/adk';

const node_2 = node(
  async () => {
    return true;
  },
  { name: 'node_2' },
);

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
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
