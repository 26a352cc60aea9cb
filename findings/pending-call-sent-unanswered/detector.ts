import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import { asText, valueAt } from '../../harness/core/json.ts';
import type { Cause, Symptom } from '../../harness/known/cause.ts';
import { pendingBefore } from '../../harness/known/evidence.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';

export const cause: Cause = {
  // Where adk-js itself paused before a hand-over, adk-python has no placeholder either, and leaves the call out.
  occurrences: ({ requests, traces }) =>
    traces.js.handover
      ? requests.map(({ js, only }) => {
          const waiting = pendingBefore(traces.js, js.turn + 1).map(({ value }) =>
            valueAt(value, ['originalFunctionCall', 'name']),
          );
          const isUnanswered = (name: string) => waiting.includes(name) && js.faults?.includes(unansweredCall(name));
          return {
            affects: 'value',
            explains: only.js.filter(({ kind, name }) => kind === 'call' && isUnanswered(name)),
          };
        })
      : [],
  symptoms: (run, runtime) =>
    run.requests.flatMap(({ turn, faults = [] }): Symptom[] => {
      const waiting = pendingBefore(run, turn + 1)
        .filter(({ name }) => name === CONFIRMATION_CALL)
        .map(({ value }) => unansweredCall(asText(valueAt(value, ['originalFunctionCall', 'name']))));
      const isMeant = runtime === 'js' && faults.length > 0 && faults.every((fault) => waiting.includes(fault));
      return isMeant ? [{ turn, rules: [], checks: ['valid-request'] }] : [];
    }),
};
