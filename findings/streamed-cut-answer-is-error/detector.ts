import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { requestsIn } from '../../harness/known/evidence.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ only, js, index }) =>
      only.js
        .filter((error) => {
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
            explains: [error, ...js.steps.filter((step) => failsTask(step, error))],
          }),
        ),
    ),
};

const failsTask = (step: Step, error: Step): boolean =>
  isSentOver(step, 'a2a') &&
  (step.kind === 'task-state' ? step.value === 'failed' : step.value === asObject(error.value).code);
