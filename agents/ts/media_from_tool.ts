import * as adk from '@google/adk';
import { App, type BasePlugin, FunctionTool, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const MultimodalResults = feature<new () => BasePlugin>(adk, 'MultimodalToolResultsPlugin');

const takePhoto = new FunctionTool({
  name: 'take_photo',
  description: 'Takes a photo.',
  execute: () => [{ inlineData: { data: btoa('photo'), mimeType: 'image/png' } }],
});

export const app = new App({
  name: 'media_from_tool',
  rootAgent: new LlmAgent({
    name: 'photographer',
    model: 'gemini-2.5-flash',
    instruction: 'Describe your photos.',
    tools: [takePhoto],
  }),
  plugins: [new MultimodalResults()],
});
