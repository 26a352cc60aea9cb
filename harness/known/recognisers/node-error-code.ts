import { asObject, asText, sameJson } from '../../core/json.ts';
import { type Recogniser, set } from '../recogniser.ts';

const CLASS_NAME = /^(?:[A-Z]+[a-z\d]+)+$/;

export const nodeErrorCode: Recogniser = {
  id: 'node-error-code',
  edits: ({ steps }) =>
    steps
      .filter(({ py, js }) => {
        const { code, message } = asObject(py.value);
        const isRaised = js.kind === 'error' && js.node !== '' && CLASS_NAME.test(asText(code));
        return isRaised && sameJson(js.value, { code: 'UNKNOWN_ERROR', message });
      })
      .map(({ py, js }) => set(js, { value: py.value })),
};
