import type { Cause } from '../../harness/known/cause.ts';
import { turnsWith } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  symptoms: (run, runtime) =>
    runtime === 'py' && run.via === 'a2a' ? turnsWith(run, ({ kind }) => kind === 'widget', ['wire']) : [],
};
