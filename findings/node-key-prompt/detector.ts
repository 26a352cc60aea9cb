import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject, asText, valueAt } from '../../harness/core/json.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      if (js.kind !== 'call' || js.name !== CREDENTIAL_CALL) return [];
      const key = asText(valueAt(js.value, ['authConfig', 'authScheme', 'name']));
      const message = asText(asObject(js.value).message).replace(/(?<=API key)\.$/, () => ` for ${key}.`);
      return message === asObject(py.value).message ? set(js, { value: { ...asObject(js.value), message } }) : [];
    }),
};
