import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSAL = /Last response event should only contain the responses for the function calls in the same/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const raised = failureWith(js, REFUSAL);
      return raised.length > 0 && py.outcome === 'completed' ? [{ affects: 'run', explains: raised }] : [];
    }),
  symptoms: failedTurns('js', REFUSAL),
};
