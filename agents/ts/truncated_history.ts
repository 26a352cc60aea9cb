import { LlmAgent, TruncatingContextCompactor } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'lock_keeper',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the log.',
  contextCompactors: [new TruncatingContextCompactor({ threshold: 2, preserveLeadingEvents: 1 })],
});
