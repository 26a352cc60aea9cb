import { drop, type Recogniser } from '../recogniser.ts';

export const remoteSkipSummarization: Recogniser = {
  id: 'remote-skip-summarization',
  edits: ({ turns }) =>
    turns.flatMap(({ py, only }) => {
      const finished = new Set(py.steps.filter(({ kind }) => kind === 'task-state').map(({ event }) => event));
      return only.py
        .filter(({ kind, name, event }) => kind === 'signal' && name === 'skipSummarization' && finished.has(event))
        .map(drop);
    }),
};
