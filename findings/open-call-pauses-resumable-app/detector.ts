import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';

export const cause: Cause = {
  occurrences: ({ traces, onlyRequests }) =>
    onlyRequests.js
      .filter(
        (request) =>
          traces.py.outline?.app?.resumable &&
          sentUnanswered(request, (tool) => toolOf(traces.js.outline, tool)?.longRunning === true).length > 0,
      )
      .map((request): Occurrence => ({ affects: 'branch', explains: [request], altersInput: true })),
};
