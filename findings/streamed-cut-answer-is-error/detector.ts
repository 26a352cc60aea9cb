import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { requestsIn, saidIn } from '../../harness/known/evidence.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import { isSentOver } from '../../harness/trace/steps.ts';
import type { RequestTrace, Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) => {
      const streamed = requestsIn(traces.js, turn.index).filter(({ streaming }) => streaming);
      return streamed.length > 0 ? [...errorsIn(turn), sentAhead(turn, streamed)] : [];
    }),
};

function errorsIn({ py, js, only, pairs }: TurnView): Occurrence[] {
  // It may be paired with the error of a later reply, which has no content.
  const mispaired = pairs.filter((pair) => isBareCut(py, pair.py) && !sameJson(pair.py.value, pair.js.value));
  return [...only.js, ...mispaired.map((pair) => pair.js)]
    .filter((error) => {
      const code = error.kind === 'error' && !error.outside ? asObject(error.value).code : undefined;
      const event = js.steps.filter((step) => step.lastEvent === error.event && !step.outside);
      return holds(event, 'text') && event.some(({ name, value }) => name === 'finishReason' && value === code);
    })
    .map((error) => ({ affects: 'branch', explains: [error, ...js.steps.filter((step) => failsTask(step, error))] }));
}

/** Where both refuse the cut answer, adk-js has already sent it as a chunk. */
function sentAhead({ only, pairs }: TurnView, streamed: RequestTrace[]): Occurrence {
  const refused = streamed
    .filter(
      ({ agent, isAnswerSaved }) =>
        !isAnswerSaved && pairs.some(({ js }) => js.kind === 'error' && nodeNames(js.node).at(-1) === agent),
    )
    .map((request) => saidIn(request, 'text'));
  return {
    affects: 'value',
    explains: only.js.filter(
      (step) => isSentOver(step, 'a2a') && step.kind === 'text' && refused.includes(asText(step.value)),
    ),
  };
}

const failsTask = (step: Step, error: Step): boolean =>
  isSentOver(step, 'a2a') &&
  (step.kind === 'task-state' ? step.value === 'failed' : step.value === asObject(error.value).code);

function isBareCut({ steps }: Turn, error: Step): boolean {
  const event = steps.filter((step) => step.event === error.event && !step.outside);
  return error.kind === 'error' && !holds(event, 'text') && event.some(({ name }) => name === 'finishReason');
}
