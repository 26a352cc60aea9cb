import { LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

export const rootAgent = new LlmAgent({
  name: 'oracle',
  model: 'gemini-2.5-flash',
  instruction: 'Foretell the day.',
  generateContentConfig: { responseLogprobs: true, logprobs: 2 },
  afterModelCallback: ({ context, response }) => {
    context.state.set('confidence', feature<number>(response, 'avgLogprobs'));
    return undefined;
  },
});
