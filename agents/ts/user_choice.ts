import { getUserChoiceTool, LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'parlour',
  model: 'gemini-2.5-flash',
  instruction: 'Sell ice cream.',
  tools: [getUserChoiceTool],
});
