import { LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const options = {
  name: 'referee',
  model: 'gemini-2.5-flash',
  staticInstruction: 'Apply the rules of chess.',
  instruction: 'It is move {move}.',
};

export const rootAgent = new LlmAgent(options);
feature(rootAgent, 'staticInstruction');
