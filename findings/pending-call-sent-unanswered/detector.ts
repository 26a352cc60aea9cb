import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { asText, valueAt } from '../../harness/core/json.ts';
import type { Cause, Symptom } from '../../harness/known/cause.ts';
import { pendingBefore } from '../../harness/known/evidence.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';

export const cause: Cause = {
  symptoms: (run, runtime) =>
    run.requests.flatMap(({ turn, faults = [] }): Symptom[] => {
      const waiting = pendingBefore(run, turn + 1)
        .filter(({ name }) => name === CONFIRMATION_CALL)
        .map(({ value }) => unansweredCall(asText(valueAt(value, ['originalFunctionCall', 'name']))));
      const isMeant = runtime === 'js' && faults.length > 0 && faults.every((fault) => waiting.includes(fault));
      return isMeant ? [{ turn, rules: [], checks: ['valid-request'] }] : [];
    }),
};
