import { LlmAgent, SequentialAgent } from '@google/adk';

const drafter = new LlmAgent({
  name: 'drafter',
  model: 'gemini-2.5-flash',
  instruction: 'Write a verse.',
  outputKey: 'verse',
});

const secondDrafter = drafter.clone({ name: 'second_drafter', instruction: 'Answer {verse}.' });

const duet = new SequentialAgent({ name: 'duet', subAgents: [drafter, secondDrafter] });

export const rootAgent = duet.clone({ name: 'encore' });
