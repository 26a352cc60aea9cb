import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const CLASS_NAME = /^(?:[A-Z]+[a-z\d]+)+$/;

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps
      .filter(({ py, js }) => {
        const { code, message } = asObject(py.value);
        const isRaised = js.kind === 'error' && js.node !== '' && CLASS_NAME.test(asText(code));
        return isRaised && sameJson(js.value, { code: 'UNKNOWN_ERROR', message });
      })
      .map(({ py, js }) => set(js, { value: py.value })),
};
