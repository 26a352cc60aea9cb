import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const ON_JS = { 'name-of-authConfig': 'auth_config', 'name-of-functionCallId': 'function_call_id' };

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      const respelt = Object.entries(ON_JS)
        .filter(([key, name]) => js.details?.[key] === name && py.details?.[key] !== name)
        .map(([key]) => [key, py.details?.[key]]);
      return js.name === CREDENTIAL_CALL && respelt.length > 0
        ? [set(js, { details: { ...js.details, ...Object.fromEntries(respelt) } })]
        : [];
    }),
};
