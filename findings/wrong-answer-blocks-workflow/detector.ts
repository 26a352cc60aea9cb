import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';

const REFUSAL = /Validation failed for interrupt/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js, index }): Occurrence[] => {
      const bothRefused = begun
        .slice(0, index)
        .some((turn) => turn.js.outcome === 'failed' && failureWith(turn.py, REFUSAL).length > 0);
      const failure = bothRefused && js.outcome === 'completed' ? failureWith(py, REFUSAL) : [];
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
};
