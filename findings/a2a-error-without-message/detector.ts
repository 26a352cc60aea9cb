import { asObject } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { ERROR_WITHOUT_MESSAGE } from '../../harness/trace/framework.ts';
import { isSentOver } from '../../harness/trace/steps.ts';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ pairs }) => {
      const codes = pairs
        .filter(({ js }) => js.kind === 'error' && asObject(js.value).message === undefined)
        .map(({ js }) => asObject(js.value).code);
      return pairs
        .filter(({ py, js }) => isSentOver(py, 'a2a') && py.value === ERROR_WITHOUT_MESSAGE && codes.includes(js.value))
        .map(({ py, js }) => set(py, { value: js.value }));
    }),
};
