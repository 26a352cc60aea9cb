import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, requestsIn } from '../../harness/known/evidence.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    onlyRequests.js.flatMap((request): Occurrence[] => {
      const turn = turns[request.turn];
      const isSignedIn = turn && answersIn(turn).some(({ js }) => js.name === CREDENTIAL_CALL);
      const isOpen =
        sentUnanswered(request, (tool) => toolOf(traces.js.outline, tool)?.longRunning === true).length > 0;
      const isHeld = !requestsIn(traces.py, request.turn).some(({ agent }) => agent === request.agent);
      return isSignedIn && isOpen && isHeld
        ? [
            {
              affects: 'branch',
              explains: [
                request,
                ...turn.only.js.filter(
                  ({ position }) => position.reply === request.reply && position.step === request.position.step,
                ),
              ],
              altersInput: true,
            },
          ]
        : [];
    }),
};
