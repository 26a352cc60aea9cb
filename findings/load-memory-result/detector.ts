import { asObject } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import { isBuiltIn } from '../../harness/trace/framework.ts';

export const recogniser: Recogniser = {
  edits: ({ facts, traces }) =>
    facts
      .filter(({ js }) => isBuiltIn(js.name, traces.js.outline))
      .filter(
        ({ py, js }) =>
          js.kind === 'result' &&
          js.name === 'load_memory' &&
          'memories' in asObject(js.value) &&
          'result' in asObject(py.value),
      )
      .map(({ js }) => set(js, { value: { result: js.value } })),
};
