import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSAL = /Interrupt '[^']*' has already been answered/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = py.outcome === 'completed' ? failureWith(js, REFUSAL) : [];
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: failedTurns('js', REFUSAL),
};
