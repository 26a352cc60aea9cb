import { readFileSync } from 'node:fs';
import * as adk from '@google/adk';
import { App, type BasePlugin, FunctionTool, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const DebugLogging = feature<new (options: object) => BasePlugin>(adk, 'DebugLoggingPlugin');

const readLog = new FunctionTool({
  name: 'read_log',
  description: 'Says whether the first message is on record.',
  execute: () => ({ recorded: readFileSync('flight.yaml', 'utf8').includes('Take off') }),
});

export const app = new App({
  name: 'debug_logging',
  rootAgent: new LlmAgent({
    name: 'captain',
    model: 'gemini-2.5-flash',
    instruction: 'Fly the plane.',
    tools: [readLog],
  }),
  plugins: [new DebugLogging({ outputPath: 'flight.yaml' })],
});
