import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns
      .filter(
        ({ py, js }) => py.continuesInvocation && js.continuesInvocation === false && js.steps[0]?.kind === 'result',
      )
      .map(({ js }) => set(js, { continuesInvocation: true })),
};
