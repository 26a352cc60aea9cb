import { App, FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';
import { feature } from './support/feature.ts';

const parameters = z.object({ day: z.int() });

const sunrise = new FunctionTool({
  name: 'sunrise',
  description: 'Tells the hour of sunrise.',
  parameters,
  execute: ({ day }) => ({ hour: 8 - Math.floor(day / 60) }),
});

const moon = new FunctionTool({
  name: 'moon',
  description: 'Tells the age of the moon.',
  parameters,
  execute: ({ day }) => ({ days: day % 29 }),
});

const options = {
  name: 'context_cache',
  rootAgent: new LlmAgent({
    name: 'almanac',
    model: 'gemini-2.5-flash',
    instruction: 'Answer from the tables. '.repeat(400),
    tools: [sunrise, moon],
  }),
  contextCacheConfig: { minTokens: 4096, ttlSeconds: 600 },
};

export const app = new App(options);
feature(app, 'contextCacheConfig');
