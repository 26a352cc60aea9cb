import { asObject, type Json } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

function soleList(value: Json, key: string): Json[] | undefined {
  const { [key]: list, ...rest } = asObject(value);
  return Array.isArray(list) && Object.keys(rest).length === 0 ? list : undefined;
}

export const recogniser: Recogniser = {
  edits: ({ facts }) =>
    facts.flatMap(({ py, js }) => {
      const list = js.kind === 'result' && soleList(py.value, 'result') && soleList(js.value, 'results');
      return list ? [set(js, { value: { result: list } })] : [];
    }),
};
