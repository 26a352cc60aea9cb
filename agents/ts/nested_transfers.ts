import { LlmAgent } from '@google/adk';

const attic = new LlmAgent({
  name: 'attic',
  model: 'gemini-2.5-flash',
  description: 'Stores old things.',
  instruction: 'Search the attic.',
});

const landing = new LlmAgent({
  name: 'landing',
  model: 'gemini-2.5-flash',
  description: 'Leads upstairs.',
  instruction: 'Show the way.',
  subAgents: [attic],
});

export const rootAgent = new LlmAgent({
  name: 'hall',
  model: 'gemini-2.5-flash',
  description: 'Receives guests.',
  instruction: 'Receive the guest.',
  subAgents: [landing],
});
