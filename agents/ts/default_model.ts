import { Gemini, LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({ name: 'greeter', model: new Gemini({}), instruction: 'Greet the visitor.' });
