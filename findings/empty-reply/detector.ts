import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, requestsIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, index }) =>
      only.js.flatMap((error): Occurrence[] => {
        if (error.outside || !sameJson(error.value, { code: 'UNKNOWN_ERROR', message: 'Unknown error.' })) return [];
        const empty = only.py.find(({ kind, author }) => kind === 'empty' && author === error.author);
        const wasSent = requestsIn(traces.js, index).some(
          (request) => request.status === 200 && answerOf(request).length === 0,
        );
        return (traces.js.via ? wasSent : empty)
          ? [{ affects: 'branch', explains: [error, ...(empty ? [empty] : [])] }]
          : [];
      }),
    ),
};
