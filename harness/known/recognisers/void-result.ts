import { sameJson } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const voidResult: Recogniser = {
  id: 'void-result',
  edits: ({ facts }) =>
    facts
      .filter(({ py, js }) => js.kind === 'result' && sameJson(py.value, { result: null }) && sameJson(js.value, {}))
      .map(({ py, js }) => set(js, { value: py.value })),
};
