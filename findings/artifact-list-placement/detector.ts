import { sameJson } from '../../harness/core/json.ts';
import { drop, type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const { artifacts } = js.instruction;
      const message = py.history.find(
        ({ name, value }) => name === 'instruction' && artifacts && sameJson(value, { artifacts, text: '' }),
      );
      return message ? [drop(message), set(py, { instruction: { ...py.instruction, artifacts } })] : [];
    }),
};
