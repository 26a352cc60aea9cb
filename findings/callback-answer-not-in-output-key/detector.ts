import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { hasCallback, isLaunched, isOutputKey, loneInEvent, requestBehind } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';
import type { View } from '../../harness/known/view.ts';

/** On its way there the answer is held against the output schema. */
const refusal = refusalBy('py', (words, { outline }) =>
  Object.values(outline?.members ?? {}).some(
    ({ hooks, outputKey, literals }) =>
      outputKey &&
      hooks.includes('beforeAgent') &&
      literals.some((text) => text.length > 3 && words.includes(`input_value='${text}`)),
  ),
);

export const cause: Cause = {
  ...refusal,
  occurrences: (view) => [...writesOfAnswers(view), ...(refusal.occurrences?.(view) ?? [])],
};

const writesOfAnswers = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only }) =>
    pairs.flatMap(({ py, js }): Occurrence[] => {
      if (py.kind !== 'text' || py.outside || py.value !== js.value) return [];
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
      return [{ affects: 'value', explains: writes }];
    }),
  );
