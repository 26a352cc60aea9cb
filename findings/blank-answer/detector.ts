import { asObject, asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, eventWith, requestsIn } from '../../harness/known/evidence.ts';
import type { Fact } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, py, index }) =>
      only.py.flatMap((error): Occurrence[] => {
        if (error.outside || asObject(error.value).code !== 'MODEL_RETURNED_NO_CONTENT') return [];
        const wasSent = requestsIn(traces.js, index).some(
          (request) => request.status === 200 && isBlank(answerOf(request)),
        );
        const isShared = traces.js.via ? wasSent : isBlank(eventWith(py, error).filter(({ role }) => role));
        return isShared ? [{ affects: 'branch', explains: [error], altersInput: true }] : [];
      }),
    ),
};

const isBlank = (parts: Fact[]): boolean =>
  parts.every(({ kind, value }) => kind === 'thought' || (kind === 'text' && asText(value).trim() === ''));
