import type { Cause } from '../../harness/known/cause.ts';
import { beginningElsewhere } from '../../harness/known/current-turn.ts';

export const cause: Cause = {
  occurrences: (view) =>
    beginningElsewhere(view, ({ js: { turn } }) =>
      [view.traces.py, view.traces.js].some(({ turns }) => turns[turn]?.steps[0]?.kind === 'result'),
    ),
};
