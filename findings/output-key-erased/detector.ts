import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, isOutputKey, isSkip, savedSteps } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, pairs, js }) =>
      [...only.js, ...pairs.filter((pair) => pair.py.value !== '').map((pair) => pair.js)]
        .filter((write) => erases(js, write) && isOutputKey(view, write))
        .map((write): Occurrence => ({ affects: 'value', explains: [write] })),
    ),
  symptoms: ({ turns, outline }, runtime) =>
    turns.flatMap((each, turn) =>
      savedSteps(each)
        .filter(
          (write) =>
            runtime === 'js' && erases(each, write) && memberOf(outline, write.author)?.outputKey === write.name,
        )
        .map(({ name }): Symptom => ({ turn, rules: ['state'], keys: [name] })),
    ),
};

/** An event without text counts as the final response when it skips summarisation, pauses, or holds nothing. */
function erases(turn: Turn, write: Step): boolean {
  if (!isStateWrite(write) || write.value !== '') return false;
  const event = eventWith(turn, write);
  const isFinal = event.some((step) => isSkip(step) || step.longRunning) || !holds(event, 'call', 'result');
  return isFinal && !holds(event, 'text');
}
