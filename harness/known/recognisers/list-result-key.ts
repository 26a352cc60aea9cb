import { asObject, type Json } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

function soleList(value: Json, key: string): Json[] | undefined {
  const { [key]: list, ...rest } = asObject(value);
  return Array.isArray(list) && Object.keys(rest).length === 0 ? list : undefined;
}

export const listResultKey: Recogniser = {
  id: 'list-result-key',
  edits: ({ facts }) =>
    facts.flatMap(({ py, js }) => {
      const list = js.kind === 'result' && soleList(py.value, 'result') && soleList(js.value, 'results');
      return list ? [set(js, { value: { result: list } })] : [];
    }),
};
