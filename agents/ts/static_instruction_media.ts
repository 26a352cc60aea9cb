import { LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const parts = [
  { text: 'Describe this piece.' },
  { inlineData: { data: btoa('vase'), mimeType: 'image/png' } },
  { fileData: { fileUri: 'files/provenance', mimeType: 'application/pdf' } },
];

const options = { name: 'curator', model: 'gemini-2.5-flash', staticInstruction: { role: 'user', parts } };

export const rootAgent = new LlmAgent(options);
feature(rootAgent, 'staticInstruction');
