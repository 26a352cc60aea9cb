import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { goingOnPastNodeTools, isInside } from '../../harness/known/node-tools.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { unansweredCall } from '../../harness/trace/requests/faults.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { RequestTrace, Trace } from '../../harness/trace/trace.ts';

/** Whether the request's only fault is a tool from an earlier turn, on whose branch a node has just asked for input. */
function followsNewPause(run: Trace, { turn, faults = [] }: RequestTrace): boolean {
  const asked = savedSteps(run.turns[turn] ?? { steps: [] }).filter(
    ({ kind, name }) => kind === 'call' && name === INPUT_CALL,
  );
  const paused = run.turns
    .slice(0, turn)
    .flatMap(savedSteps)
    .filter(({ kind, name, call }) => kind === 'call' && asked.some(({ branch }) => branch.includes(`${name}@${call}`)))
    .map(({ name }) => unansweredCall(name));
  return faults.length > 0 && faults.every((fault) => paused.includes(fault));
}

export const cause: Cause = {
  occurrences: (view) => [
    ...view.onlyRequests.js
      .filter((request) => followsNewPause(view.asRecorded.js, request))
      .map(
        (request): Occurrence => ({
          affects: 'branch',
          explains: [
            request,
            ...(view.turns[request.turn]?.only.js ?? []).filter(
              (step) => isStateWrite(step) && step.author === request.agent,
            ),
          ],
        }),
      ),
    ...goingOnPastNodeTools(view, true),
    ...view.turns.flatMap(siblingsStopped),
  ],
  symptoms: (run, runtime) =>
    run.requests
      .filter((request) => runtime === 'js' && followsNewPause(run, request))
      .map(({ turn }): Symptom => ({ turn, rules: [], checks: ['valid-request'] })),
};

/** adk-python ends the turn at once, and so also stops another node tool of that reply which is still at work. */
function siblingsStopped({ pairs, only, py }: TurnView): Occurrence[] {
  const calls = pairs.filter((pair) => pair.py.kind === 'call' && !pair.py.outside);
  const paused = calls.filter((call) =>
    savedSteps(py).some((step) => step.name === INPUT_CALL && isInside(step, call.py)),
  );
  return calls
    .filter((call) => !paused.includes(call) && paused.some((each) => each.py.event === call.py.event))
    .filter((call) => !savedSteps(py).some((step) => step.kind === 'result' && step.call === call.py.call))
    .map((call) => ({ affects: 'branch', explains: only.js.filter((step) => isInside(step, call.js)) }));
}
