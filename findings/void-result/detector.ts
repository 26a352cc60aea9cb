import { sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ facts }) =>
    facts
      .filter(({ py, js }) => js.kind === 'result' && sameJson(py.value, { result: null }) && sameJson(js.value, {}))
      .map(({ py, js }) => set(js, { value: py.value })),
};
