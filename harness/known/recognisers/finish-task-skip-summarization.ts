import { drop, type Recogniser } from '../recogniser.ts';

export const finishTaskSkipSummarization: Recogniser = {
  id: 'finish-task-skip-summarization',
  edits: ({ turns }) =>
    turns.flatMap(({ pairs, only }) => {
      const finished = new Set(
        pairs.filter(({ py }) => py.kind === 'result' && py.name === 'finish_task').map(({ py }) => py.event),
      );
      return only.py
        .filter(({ kind, name, event }) => kind === 'signal' && name === 'skipSummarization' && finished.has(event))
        .map(drop);
    }),
};
