import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { goingOnPastNodeTools } from '../../harness/known/node-tools.ts';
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
  ],
  symptoms: (run, runtime) =>
    run.requests
      .filter((request) => runtime === 'js' && followsNewPause(run, request))
      .map(({ turn }): Symptom => ({ turn, rules: [], checks: ['valid-request'] })),
};
