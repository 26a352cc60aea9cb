import { EXIT_LOOP, LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'proofreader',
  model: 'gemini-2.5-flash',
  instruction: 'Leave when the page is clean.',
  tools: [EXIT_LOOP],
});
