import { byPosition } from '../../harness/core/position.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION } from '../../harness/known/decisions.ts';
import { agentSteps, answersIn, callOf, requestsIn, savedSteps, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

/** Whether adk-python did nothing on an answer to an agent that had transferred earlier in the same invocation. */
function isLost(run: Trace, answer: Step): boolean {
  const { turn } = answer.position;
  const request = answer.author === 'user' && answer.kind === 'result' ? callOf(run, answer) : undefined;
  const answering = run.turns[turn];
  if (!request || !answering || agentSteps(answering).length > 0 || requestsIn(run, turn).length > 0) return false;
  const begun = run.turns
    .slice(0, request.position.turn + 1)
    .findLastIndex(({ continuesInvocation }) => !continuesInvocation);
  return run.turns
    .slice(begun, turn)
    .flatMap(savedSteps)
    .some(
      ({ kind, author, position }) =>
        kind === 'transfer' && author === request.author && byPosition(position, request.position) < 0,
    );
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns
      .flatMap((turn) => answersIn(turn).slice(-1))
      .filter(({ py }) => isLost(traces.py, py))
      .map((after) => ({ affects: 'branch', explains: [], after, altersInput: true, spansBranches: true })),
  symptoms: (run, runtime) => (runtime === 'py' ? turnsWith(run, (step) => isLost(run, step), AFTER_A_DECISION) : []),
};
