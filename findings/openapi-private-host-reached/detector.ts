import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { isRequestOf, operationCallsIn } from '../../harness/known/openapi.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) =>
    operationCallsIn(view).flatMap(({ turn, operation, results }): Occurrence[] => {
      if (!results.py || !errorInResult(results.py).includes('Execution Error: Blocked host: ')) return [];
      const sent = turn.only.js.filter((step) => isRequestOf(operation, step));
      return sent.length > 0 ? [{ affects: 'value', explains: [...sent, results.py] }] : [];
    }),
};
