import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const REFUSAL = /resolve to multiple invocations/;

export const cause: Cause = {
  occurrences: ({ begun, turns }) =>
    begun.flatMap(({ py, index }): Occurrence[] => {
      const raised = failureWith(py, REFUSAL);
      const message = turns[index]?.only.js.filter(({ author, event }) => author === 'user' && event === 0) ?? [];
      return raised.length > 0 ? [{ affects: 'run', explains: [...raised, ...message] }] : [];
    }),
  symptoms: failedTurns('py', REFUSAL),
};
