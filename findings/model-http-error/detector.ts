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
      const statuses = traces.js.via ? sent.map(({ status }) => status) : saved.map(codeOf);
      const raised = statuses.length > 0 ? failureWith(py, new RegExp(`\\b(${statuses.join('|')}) [A-Z_]+\\. `)) : [];
      return raised.length > 0 || (statuses.length > 0 && failsSilently(py))
        ? [{ affects: 'run', explains: [...raised, ...saved] }]
        : [];
    }),
};

const codeOf = ({ value }: Step): string => asText(asObject(value).code);
