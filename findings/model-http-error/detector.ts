import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failsSilently, failureWith, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, js, index }): Occurrence[] => {
      const saved = savedSteps(js).filter((step) => step.kind === 'error' && /^[45]\d\d$/.test(codeOf(step)));
      const sent = requestsIn(traces.js, index).filter(({ status }) => status >= 400);
      // A saved session has no journal, and the error that an agent tool meets is in no session.
      const status = traces.js.via ? sent[0]?.status : saved[0] && codeOf(saved[0]);
      const raised = status ? failureWith(py, new RegExp(`\\b${status} [A-Z_]+\\. `)) : [];
      return raised.length > 0 || (status && failsSilently(py))
        ? [{ affects: 'run', explains: [...raised, ...saved] }]
        : [];
    }),
};

const codeOf = ({ value }: Step): string => asText(asObject(value).code);
