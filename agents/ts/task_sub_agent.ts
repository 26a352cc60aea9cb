import { LlmAgent } from '@google/adk';
import { z } from 'zod';
import { feature } from './support/feature.ts';

const fitter = new LlmAgent({
  name: 'fitter',
  model: 'gemini-2.5-flash',
  description: 'Takes measures.',
  instruction: 'Ask for the waist.',
  mode: 'task',
  outputSchema: z.object({ waist: z.int() }),
});

export const rootAgent = new LlmAgent({
  name: 'tailor',
  model: 'gemini-2.5-flash',
  instruction: 'Make trousers.',
  subAgents: [fitter],
  beforeModelCallback: ({ request }) => {
    feature(request.toolsDict, 'fitter', 'taskSubAgentTool');
    return undefined;
  },
});
