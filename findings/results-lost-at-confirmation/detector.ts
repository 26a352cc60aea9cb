import { uniqueBy } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { arrangementOf } from '../../harness/known/cause.ts';
import { eventWith, isSkip, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';
import { isPauseResponse } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only, py }) =>
      uniqueBy(
        pairs.filter((pair) => pair.py.kind === 'confirmation'),
        (pair) => pair.js.event,
      ).flatMap((pause): Occurrence[] => {
        // A recogniser may have moved the confirmation to its request, so the results are found by the calls of its reply.
        const guarded = savedSteps(py).find(({ kind, call }) => kind === 'call' && call === pause.py.call);
        const siblings = guarded ? eventWith(py, guarded).map(({ call }) => call) : [];
        const results = only.py.filter(
          ({ kind, call, outside }) => kind === 'result' && !outside && siblings.includes(call),
        );
        const lost = results.filter((step) => !isPauseResponse(step));
        if (!lost[0]) return [];
        const skips = loneInEvent(only.js, pause.js).filter(isSkip);
        const moved = pairs.filter(({ js }) => js.event === pause.js.event).map((pair) => pair.py);
        return [{ affects: 'value', explains: [...loneInEvent(only.py, lost[0]), ...skips, arrangementOf(moved)] }];
      }),
    ),
};
