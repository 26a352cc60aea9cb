import { dropSkips, type Recogniser } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap((turn) => {
      const states = turn.py.steps.filter(({ kind }) => kind === 'task-state');
      return dropSkips(turn, states);
    }),
};
