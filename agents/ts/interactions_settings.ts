import { Gemini, GOOGLE_SEARCH, LlmAgent, URL_CONTEXT } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'editor',
  model: new Gemini({ model: 'gemini-2.5-flash', useInteractionsApi: true }),
  instruction: 'Check the facts.',
  tools: [GOOGLE_SEARCH, URL_CONTEXT],
  generateContentConfig: { temperature: 0.5, topP: 0.75, maxOutputTokens: 64, stopSequences: ['END'] },
});
