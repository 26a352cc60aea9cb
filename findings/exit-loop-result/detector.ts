import { sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isBuiltIn } from '../../harness/trace/framework.ts';

export const recogniser: Recogniser = {
  edits: ({ facts, traces }) =>
    facts
      .filter(({ js }) => isBuiltIn(js.name, traces.js.outline))
      .filter(({ js }) => js.kind === 'result' && js.name === 'exit_loop')
      .filter(({ py, js }) => sameJson(py.value, { result: null }) && sameJson(js.value, { result: '' }))
      .map(({ py, js }) => set(js, { value: py.value })),
};
