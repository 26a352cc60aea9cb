import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, requestsIn } from '../../harness/known/evidence.ts';

const LIMIT = /Max number of llm calls limit of /;

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, js, index }): Occurrence[] => {
      const [raised, saved] = [failureWith(py, LIMIT), failureWith(js, LIMIT)];
      const sameLimit = requestsIn(traces.py, index).length === requestsIn(traces.js, index).length;
      return raised.length > 0 && saved.length > 0 && sameLimit && js.outcome === 'completed'
        ? [{ affects: 'run', explains: [...raised, ...saved] }]
        : [];
    }),
};
