import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, turnAfterHandover } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.slice(turnAfterHandover(view, 'js') ?? view.begun.length).flatMap(({ py }): Occurrence[] => {
      const explains = failureWith(py, /StaleSessionError/);
      return explains.length > 0 ? [{ affects: 'run', explains }] : [];
    }),
  symptoms: failedTurns('py', /StaleSessionError/),
};
