import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({ name: 'blank', model: 'gemini-2.5-flash' });
