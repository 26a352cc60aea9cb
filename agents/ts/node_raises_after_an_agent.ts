import { LlmAgent, node, Workflow } from '@google/adk';

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
});

const node_7 = node(
  async () => {
    throw new Error('It jammed, as planned.');
  },
  { name: 'node_7' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', agent_2],
    [agent_2, node_7],
  ],
});

export const rootAgent = workflow_1;
