import { LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const taster = new LlmAgent({
  name: 'taster',
  model: 'gemini-2.5-flash',
  description: 'Tastes a dish.',
  instruction: 'Taste the dish.',
  mode: 'single_turn',
});

export const rootAgent = new LlmAgent({
  name: 'chef',
  model: 'gemini-2.5-flash',
  instruction: 'Have each dish tasted.',
  subAgents: [taster],
  beforeModelCallback: ({ request }) => {
    feature(request.toolsDict, 'taster', 'singleTurnSubAgentTool');
    return undefined;
  },
});
