import { dropSkips, type Recogniser } from '../recogniser.ts';

export const finishTaskSkipSummarization: Recogniser = {
  id: 'finish-task-skip-summarization',
  edits: ({ turns }) =>
    turns.flatMap((turn) => {
      const results = turn.pairs
        .map(({ py }) => py)
        .filter(({ kind, name }) => kind === 'result' && name === 'finish_task');
      return dropSkips(turn, results);
    }),
};
