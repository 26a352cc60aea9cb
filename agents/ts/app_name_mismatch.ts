import { App, LlmAgent } from '@google/adk';

export const app = new App({
  name: 'novelist',
  rootAgent: new LlmAgent({ name: 'writer', model: 'gemini-2.5-flash' }),
});
