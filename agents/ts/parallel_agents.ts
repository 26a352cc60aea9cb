import { LlmAgent, ParallelAgent } from '@google/adk';

const north = new LlmAgent({
  name: 'north',
  model: 'gemini-2.5-flash',
  instruction: 'Scout the north.',
  outputKey: 'north',
});
const south = new LlmAgent({
  name: 'south',
  model: 'gemini-2.5-flash',
  instruction: 'Scout the south.',
  outputKey: 'south',
});

export const rootAgent = new ParallelAgent({ name: 'scouts', subAgents: [north, south] });
