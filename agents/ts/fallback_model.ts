import { Gemini, LlmAgent, RoutedLlm } from '@google/adk';

const model = new RoutedLlm({
  models: [new Gemini({ model: 'gemini-2.5-pro' }), new Gemini({ model: 'gemini-2.5-flash' })],
  router: (models, _request, failure) => Object.keys(models).find((name) => !failure?.failedKeys.has(name)),
});

export const rootAgent = new LlmAgent({ name: 'oracle', model, instruction: 'Tell the weather.' });
