import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'porter',
  model: 'gemini-2.5-flash',
  instruction: 'Greet the guests.',
  generateContentConfig: { httpOptions: { retryOptions: { attempts: 2 } } },
});
