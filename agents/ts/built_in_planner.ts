import * as adk from '@google/adk';
import { LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const Planner = feature<new (options: object) => object>(adk, 'BuiltInPlanner');

const options = {
  name: 'thinker',
  model: 'gemini-2.5-flash',
  instruction: 'Think it through.',
  planner: new Planner({ thinkingConfig: { includeThoughts: true } }),
};

export const rootAgent = new LlmAgent(options);
