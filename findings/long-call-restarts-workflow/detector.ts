import { FRAMEWORK_CALLS } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, failureWith, requestsIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn): Occurrence[] => {
      const answer = answersIn(turn).at(-1);
      const call = answer && callOf(traces.js, answer.js);
      if (
        !answer ||
        !call ||
        call.node === '' ||
        call.position.turn < (traces.js.handover?.after ?? 0) ||
        FRAMEWORK_CALLS.has(call.name)
      )
        return [];
      const resumer = agentSteps(turn.py)[0]?.author ?? requestsIn(traces.py, turn.index)[0]?.agent ?? call.author;
      const failure = failureWith(turn.js, /No function call event found for function responses/);
      return resumer === call.author ? [{ affects: 'run', explains: failure, after: answer, altersInput: true }] : [];
    }),
};
