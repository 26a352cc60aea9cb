import { LlmAgent, requestInputTool } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'booking',
  model: 'gemini-2.5-flash',
  instruction: 'Book a table, and ask for what is missing.',
  tools: [requestInputTool],
});
