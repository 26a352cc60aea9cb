import { asObject, type Json } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

function soleList(value: Json, key: string): Json[] | undefined {
  const { [key]: list, ...rest } = asObject(value);
  return Array.isArray(list) && Object.keys(rest).length === 0 ? list : undefined;
}

export const recogniser: Recogniser = {
  edits: ({ facts, traces }) =>
    facts.flatMap(({ py, js }) => {
      const list = js.kind === 'result' && soleList(py.value, 'result') && soleList(js.value, 'results');
      // A tool whose own source names the key has not had it from the framework.
      return list && !toolOf(traces.js.outline, js.name)?.literals.includes('results')
        ? [set(js, { value: { result: list } })]
        : [];
    }),
};
