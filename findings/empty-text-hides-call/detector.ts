import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, failureWith, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import type { RequestTrace } from '../../harness/trace/trace.ts';

const LOST_CALL = /No function call event found for function responses/;

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, js, index }): Occurrence[] => {
      const failure = failureWith(js, LOST_CALL);
      const beginsEmpty = (request: RequestTrace) =>
        answerOf(request)[0]?.value === '' && answerOf(request).some(({ kind }) => kind === 'call');
      const wasSent = traces.js.via
        ? requestsIn(traces.js, index).some(beginsEmpty)
        : savedSteps(js)[0]?.kind === 'text';
      return failure.length > 0 && wasSent && failureWith(py, LOST_CALL).length === 0
        ? [{ affects: 'run', explains: failure }]
        : [];
    }),
};
