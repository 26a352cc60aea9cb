import { asObject } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isSentOver } from '../../harness/trace/steps.ts';

const PYTHONS_SENTENCE = 'An error occurred during processing';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ pairs }) => {
      const codes = pairs
        .filter(({ js }) => js.kind === 'error' && asObject(js.value).message === undefined)
        .map(({ js }) => asObject(js.value).code);
      return pairs
        .filter(({ py, js }) => isSentOver(py, 'a2a') && py.value === PYTHONS_SENTENCE && codes.includes(js.value))
        .map(({ py, js }) => set(py, { value: js.value }));
    }),
};
