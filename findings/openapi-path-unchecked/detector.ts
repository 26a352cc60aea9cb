import { asObject, asText, valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { isRequestOf, operationCallsIn } from '../../harness/known/openapi.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) =>
    operationCallsIn(view).flatMap(({ turn, operation, args, results }): Occurrence[] => {
      if (!results.py || !errorInResult(results.py).includes('Missing required path parameter')) return [];
      const missing = operation.parameters.filter(
        (each) => each.in === 'path' && valueAt(args, [each.argument]) === undefined,
      );
      const sent = turn.only.js.find(
        (step) =>
          isRequestOf(operation, step) &&
          missing.some(({ name }) => asText(asObject(step.value).path).includes(`{${name}}`)),
      );
      return sent ? [{ affects: 'value', explains: [sent, results.py] }] : [];
    }),
};
