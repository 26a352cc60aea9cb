import * as adk from '@google/adk';
import { App, type BasePlugin, FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';
import { feature } from './support/feature.ts';

const ReflectAndRetry = feature<new (options: object) => BasePlugin>(adk, 'ReflectAndRetryToolPlugin');

const tighten = new FunctionTool({
  name: 'tighten',
  description: 'Tightens the bolt.',
  parameters: z.object({ turns: z.int() }),
  execute: ({ turns }) => {
    if (turns > 3) throw new Error('Too tight.');
    return { tight: true };
  },
});

export const app = new App({
  name: 'reflect_and_retry',
  rootAgent: new LlmAgent({
    name: 'apprentice',
    model: 'gemini-2.5-flash',
    instruction: 'Tighten the bolt.',
    tools: [tighten],
  }),
  plugins: [new ReflectAndRetry({ maxRetries: 2 })],
});
