import { LlmAgent, SequentialAgent } from '@google/adk';

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  subAgents: [agent_4],
});

const sequence_1 = new SequentialAgent({
  name: 'sequence_1',
  description: 'Does job 1.',
  subAgents: [agent_2],
});

export const rootAgent = sequence_1;
