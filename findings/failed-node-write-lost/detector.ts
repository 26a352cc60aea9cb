import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { loneInEvent } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only }) =>
      pairs
        .filter(({ py }) => py.kind === 'error' && !py.outside && !py.nodeIsImplied)
        .map(({ py }): Occurrence => ({ affects: 'value', explains: loneInEvent(only.py, py).filter(isStateWrite) })),
    ),
};
