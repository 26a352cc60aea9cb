import { asObject } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

export const loadMemoryResult: Recogniser = {
  id: 'load-memory-result',
  edits: ({ facts }) =>
    facts
      .filter(
        ({ py, js }) =>
          js.kind === 'result' &&
          js.name === 'load_memory' &&
          'memories' in asObject(js.value) &&
          'result' in asObject(py.value),
      )
      .map(({ js }) => set(js, { value: { result: js.value } })),
};
