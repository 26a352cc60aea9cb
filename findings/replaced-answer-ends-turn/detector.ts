import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, requestsIn, typedIn } from '../../harness/known/evidence.ts';
import { holdsLiteralOf } from '../../harness/known/plugins.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces: { py: run }, asRecorded }) => {
    const plugins = (run.outline?.plugins ?? []).filter(({ hooks }) => hooks.includes('onUserMessage'));
    return turns.flatMap((turn): Occurrence[] => {
      const after = typedIn(turn);
      const isReplaced =
        after &&
        holdsLiteralOf(plugins, { reference: after.py.value }) &&
        asRecorded.py.turns[turn.index]?.continuesInvocation;
      if (!isReplaced || requestsIn(run, turn.index).length > 0) return [];
      const explains = failureWith(turn.py, /No agent to transfer to for resuming/);
      return [{ affects: 'run', explains, after, altersInput: true, spansBranches: true }];
    });
  },
};
