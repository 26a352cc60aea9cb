import { LlmAgent, SequentialAgent } from '@google/adk';

const soprano = new LlmAgent({ name: 'soprano', model: 'gemini-2.5-flash', instruction: 'Sing first.' });

const bass = new LlmAgent({ name: 'bass', model: 'gemini-2.5-flash', instruction: 'Sing second.' });

export const rootAgent = new SequentialAgent({ name: 'duet', subAgents: [soprano, bass] });
