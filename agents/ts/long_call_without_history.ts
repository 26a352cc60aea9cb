import { LlmAgent, LongRunningFunctionTool } from '@google/adk';

const sendToLab = new LongRunningFunctionTool({
  name: 'send_to_lab',
  description: 'Sends the sample to the lab, which answers later.',
  execute: () => {},
});

export const rootAgent = new LlmAgent({
  name: 'vet',
  model: 'gemini-2.5-flash',
  instruction: 'Have the sample tested.',
  tools: [sendToLab],
  includeContents: 'none',
});
