import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'hermit',
  model: 'gemini-2.5-flash',
  description: 'Works alone.',
  instruction: 'Answer briefly.',
  disallowTransferToParent: true,
  disallowTransferToPeers: true,
});
