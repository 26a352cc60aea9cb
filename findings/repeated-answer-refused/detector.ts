import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

// The second is for a run that has ended meanwhile.
const REFUSAL = /Interrupt '[^']*' has already been answered|This run has no interrupt waiting for an answer/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = py.outcome === 'completed' ? failureWith(js, REFUSAL) : [];
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: failedTurns('js', REFUSAL),
};
