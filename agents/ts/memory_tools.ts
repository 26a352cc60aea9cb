import { LlmAgent, LOAD_MEMORY, PRELOAD_MEMORY } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'historian',
  model: 'gemini-2.5-flash',
  instruction: 'Recall the past.',
  tools: [LOAD_MEMORY, PRELOAD_MEMORY],
});
