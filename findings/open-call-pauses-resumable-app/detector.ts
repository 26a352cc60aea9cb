import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { pendingBefore, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';
import type { RequestTrace, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ traces, onlyRequests }) =>
    onlyRequests.js
      .filter(
        (request) =>
          traces.py.outline?.app?.resumable &&
          (sentUnanswered(request, (tool) => toolOf(traces.js.outline, tool)?.longRunning === true).length > 0 ||
            isStillWaiting(traces.py, request)),
      )
      .map((request): Occurrence => ({ affects: 'branch', explains: [request], altersInput: true })),
};

/** The user has answered only some of an agent's open calls, and adk-python asks the model nothing. */
function isStillWaiting(run: Trace, { turn, agent }: RequestTrace): boolean {
  const open = pendingBefore(run, turn);
  const answers = savedSteps(run.turns[turn] ?? { steps: [] }).filter(
    ({ author, kind }) => author === 'user' && kind === 'result',
  );
  const waits = open.some(({ author, call }) => author === agent && !answers.some((answer) => answer.call === call));
  return answers.length > 0 && waits && !requestsIn(run, turn).some((request) => request.agent === agent);
}
