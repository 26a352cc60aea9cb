import { LlmAgent } from '@google/adk';

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
});

export const rootAgent = agent_1;
