import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { RULES_OF_A_RESUMED_TOOL } from '../../harness/known/credentials.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

// The other refusals are left out, because a port that has lost its client or its token address gets them too.
const NO_CODE = /Authorization code not found in auth response/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = failureWith(js, NO_CODE);
      return failure.length > 0 && py.outcome === 'completed' ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: failedTurns('js', NO_CODE, RULES_OF_A_RESUMED_TOOL),
};
