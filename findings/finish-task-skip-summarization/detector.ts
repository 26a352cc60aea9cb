import { dropSkips, type Recogniser } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap((turn) => {
      const results = turn.pairs
        .map(({ py }) => py)
        .filter(({ kind, name }) => kind === 'result' && name === 'finish_task');
      return dropSkips(turn, results);
    }),
};
