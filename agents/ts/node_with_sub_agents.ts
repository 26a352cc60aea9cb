import { LlmAgent, Workflow } from '@google/adk';

const agent_5 = new LlmAgent({
  name: 'agent_5',
  description: 'Does job 5.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_5.',
});

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
  subAgents: [agent_5],
});

const workflow_2 = new Workflow({
  name: 'workflow_2',
  description: 'Does job 2.',
  edges: [['START', agent_4]],
});

export const rootAgent = workflow_2;
