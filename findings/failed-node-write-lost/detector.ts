import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { loneInEvent } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only }) =>
      // adk-js saves a launched node's error for its launcher, so that the two do not pair up.
      [...pairs.map(({ py }) => py), ...(holds(only.js, 'error') ? only.py : [])]
        .filter((py) => py.kind === 'error' && !py.outside && !py.nodeIsImplied)
        .map((py): Occurrence => ({ affects: 'value', explains: loneInEvent(only.py, py).filter(isStateWrite) })),
    ),
};
