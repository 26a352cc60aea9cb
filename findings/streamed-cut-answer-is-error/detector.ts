import { asObject, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, requestsIn } from '../../harness/known/evidence.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) =>
      // It may be paired with the error of a later reply, which has no content.
      [
        ...turn.only.js,
        ...turn.pairs.flatMap(({ py, js }) => (isBareCut(turn.py, py) && !sameJson(py.value, js.value) ? [js] : [])),
      ]
        .filter((error) => {
          const { js, index } = turn;
          const code = error.kind === 'error' && !error.outside ? asObject(error.value).code : undefined;
          const event = js.steps.filter((step) => step.lastEvent === error.event && !step.outside);
          return (
            holds(event, 'text') &&
            event.some(({ name, value }) => name === 'finishReason' && value === code) &&
            requestsIn(traces.js, index).some(({ streaming }) => streaming)
          );
        })
        .map(
          (error): Occurrence => ({
            affects: 'branch',
            explains: [error, ...turn.js.steps.filter((step) => failsTask(step, error))],
          }),
        ),
    ),
};

const failsTask = (step: Step, error: Step): boolean =>
  isSentOver(step, 'a2a') &&
  (step.kind === 'task-state' ? step.value === 'failed' : step.value === asObject(error.value).code);

const isBareCut = (turn: Turn, error: Step): boolean =>
  error.kind === 'error' &&
  !holds(eventWith(turn, error), 'text') &&
  eventWith(turn, error).some(({ name }) => name === 'finishReason');
