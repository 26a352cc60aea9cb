import { Gemini, LlmAgent, RoutedLlm } from '@google/adk';

const model = new RoutedLlm({
  models: [new Gemini({ model: 'gemini-2.5-pro' }), new Gemini({ model: 'gemini-2.5-flash' })],
  router: (models, request, failure) => {
    // adk-js would leave the router's own name in the request.
    request.model = Object.keys(models).find((name) => !failure?.failedKeys.has(name));
    return request.model;
  },
});

export const rootAgent = new LlmAgent({ name: 'almanac', model, instruction: 'Tell the tides.' });
