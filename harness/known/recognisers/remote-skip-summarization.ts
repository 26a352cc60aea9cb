import { dropSkips, type Recogniser } from '../recogniser.ts';

export const remoteSkipSummarization: Recogniser = {
  id: 'remote-skip-summarization',
  edits: ({ turns }) =>
    turns.flatMap((turn) => {
      const states = turn.py.steps.filter(({ kind }) => kind === 'task-state');
      return dropSkips(turn, states);
    }),
};
