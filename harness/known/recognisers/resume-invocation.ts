import { type Recogniser, set } from '../recogniser.ts';

export const resumeInvocation: Recogniser = {
  id: 'resume-invocation',
  edits: ({ turns }) =>
    turns
      .filter(
        ({ py, js }) => py.continuesInvocation && js.continuesInvocation === false && js.steps[0]?.kind === 'result',
      )
      .map(({ js }) => set(js, { continuesInvocation: true })),
};
