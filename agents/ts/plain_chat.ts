import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'greeter',
  model: 'gemini-2.5-flash',
  description: 'Welcomes visitors.',
  instruction: 'Welcome the visitor to the {museum?} museum.',
});
