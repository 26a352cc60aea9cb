import { sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ facts }) =>
    facts
      .filter(({ js }) => js.kind === 'result' && js.name === 'exit_loop')
      .filter(({ py, js }) => sameJson(py.value, { result: null }) && sameJson(js.value, { result: '' }))
      .map(({ py, js }) => set(js, { value: py.value })),
};
