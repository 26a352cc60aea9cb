import { createEvent, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const guesser = new LlmAgent({ name: 'guesser', model: 'gemini-2.5-flash', instruction: 'Guess the animal.' });

const judge = node(
  (_context: NodeContext, guess: string) => {
    const route = guess === 'owl' ? 'right' : 'wrong';
    return createEvent({ output: `${guess} is ${route}`, route });
  },
  { name: 'judge' },
);

const cheer = node(() => 'well done', { name: 'cheer' });

export const rootAgent = new Workflow({
  name: 'riddler',
  edges: [
    ['START', guesser, judge],
    [judge, { wrong: guesser, right: cheer }],
  ],
});
