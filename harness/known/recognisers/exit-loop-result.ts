import { sameJson } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const exitLoopResult: Recogniser = {
  id: 'exit-loop-result',
  edits: ({ facts }) =>
    facts
      .filter(({ js }) => js.kind === 'result' && js.name === 'exit_loop')
      .filter(({ py, js }) => sameJson(py.value, { result: null }) && sameJson(js.value, { result: '' }))
      .map(({ py, js }) => set(js, { value: py.value })),
};
