import { sameJson } from '../../core/json.ts';
import { drop, type Recogniser, set } from '../recogniser.ts';

export const artifactListPlacement: Recogniser = {
  id: 'artifact-list-placement',
  edits: ({ requests }) =>
    requests.flatMap(({ py, js }) => {
      const { artifacts } = js.instruction;
      const message = py.history.find(
        ({ name, value }) => name === 'instruction' && artifacts && sameJson(value, { artifacts, text: '' }),
      );
      return message ? [drop(message), set(py, { instruction: { ...py.instruction, artifacts } })] : [];
    }),
};
