import { LlmAgent } from '@google/adk';

const agent_5 = new LlmAgent({
  name: 'agent_5',
  description: 'Does job 5.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_5.',
});

export const rootAgent = agent_5;
