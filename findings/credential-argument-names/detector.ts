import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

const ON_JS = { 'name-of-authConfig': 'auth_config', 'name-of-functionCallId': 'function_call_id' };

export const recogniser: Recogniser = {
  // All of adk-js's requests are respelt, since a later recogniser may pair them otherwise.
  edits: ({ steps, turns }) => {
    const respelt = steps
      .filter(({ js }) => js.name === CREDENTIAL_CALL)
      .flatMap(({ py, js }) =>
        Object.entries(ON_JS)
          .filter(([key, name]) => js.details?.[key] === name && py.details?.[key] !== name)
          .map(([key, name]) => ({ key, name, instead: py.details?.[key] })),
      );
    return [...steps.map(({ js }) => js), ...turns.flatMap(({ only }) => only.js)].flatMap((step) => {
      // Before a hand-over, adk-js may have run both sides.
      const twin = steps.find(({ js }) => js === step)?.py;
      const own = respelt
        .filter(({ key, name }) => step.details?.[key] === name && twin?.details?.[key] !== name)
        .map(({ key, instead }) => [key, instead]);
      return own.length > 0 ? [set(step, { details: { ...step.details, ...Object.fromEntries(own) } })] : [];
    });
  },
};
