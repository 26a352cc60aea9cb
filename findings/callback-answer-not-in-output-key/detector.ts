import { asText } from '../../harness/core/json.ts';
import { allMembers, memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import {
  eventWith,
  hasCallback,
  isLaunched,
  isOutputKey,
  loneInEvent,
  requestBehind,
  savedSteps,
} from '../../harness/known/evidence.ts';
import { effectsOfLost } from '../../harness/known/lost-state.ts';
import { refusalBy } from '../../harness/known/refusal.ts';
import { membersInside } from '../../harness/known/tools-around.ts';
import type { View } from '../../harness/known/view.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';
import type { Step } from '../../harness/trace/trace.ts';

/** On its way there the answer is held against the output schema. */
const refusal = refusalBy('py', (words, { outline }) =>
  allMembers(outline).some(
    ([, { hooks, outputKey, literals }]) =>
      outputKey &&
      hooks.includes('beforeAgent') &&
      literals.some((text) => text.length > 3 && words.includes(`input_value='${text}`)),
  ),
);

export const cause: Cause = {
  ...refusal,
  occurrences: (view) => [...writesOfAnswers(view), ...writtenInTools(view), ...(refusal.occurrences?.(view) ?? [])],
};

const writesOfAnswers = (view: View): Occurrence[] =>
  view.turns.flatMap(({ only, py: ours, js: theirs }) =>
    savedSteps(ours).flatMap((py): Occurrence[] => {
      // Without the write between them, two answers of one agent are read as one text.
      const isAlsoOnJs = ({ author, value, pieces = [] }: Step) =>
        author === py.author && [value, ...pieces].includes(py.value);
      if (py.kind !== 'text' || !savedSteps(theirs).some(isAlsoOnJs)) return [];
      const isModels = requestBehind(view.traces.py, py)?.position.step === py.position.step;
      // A node's output goes to the key, whichever callback gave it.
      const isNodes = !py.nodeIsImplied && hasCallback(view, py.author, 'afterAgent');
      if (
        isModels ||
        !((isNodes || hasCallback(view, py.author, 'beforeAgent')) ?? isLaunched(view.traces.js, py.author))
      )
        return [];
      const writes = loneInEvent(only.py, py).filter(
        (step) => step.kind === 'state' && step.value === py.value && isOutputKey(view, step),
      );
      const key = memberOf(view.traces.py.outline, py.author)?.outputKey ?? '';
      // No event shows a write to a temporary key.
      const unseen = key.startsWith('temp:')
        ? effectsOfLost(view, (turn) => (turn === py.position.turn ? { [key]: py.value } : {}))
        : [];
      return [{ affects: 'value', explains: writes }, ...unseen];
    }),
  );

/** What an agent inside a tool stores is saved with the tool's result. */
const writtenInTools = (view: View): Occurrence[] =>
  view.turns.map(({ only, py }) => ({
    affects: 'value',
    explains: only.py.filter(
      (write) =>
        isStateWrite(write) &&
        eventWith(py, write)
          .flatMap(({ kind, name }) => (kind === 'result' ? membersInside(view.traces.js.outline, name) : []))
          .some(
            ({ hooks, outputKey, literals }) =>
              outputKey === write.name && hooks.includes('beforeAgent') && literals.includes(asText(write.value)),
          ),
    ),
  }));
