import { Gemini, GOOGLE_SEARCH, LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'guide',
  model: new Gemini({ model: 'models/gemini-2.5-flash' }),
  instruction: 'Look it up.',
  tools: [GOOGLE_SEARCH],
});
