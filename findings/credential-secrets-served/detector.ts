import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { canonical, sameJson } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { withoutSecretsMissingFrom } from '../../harness/known/credentials.ts';
import { turnsWith } from '../../harness/known/evidence.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';

export const recogniser: Recogniser = {
  // `adk run` saves the session itself, with the secrets of both runtimes.
  edits: ({ steps, traces }) =>
    (traces.py.via === 'run' ? [] : steps).flatMap(({ py, js }) => {
      const value = withoutSecretsMissingFrom(py.value, js.value);
      return sameJson(value, js.value) ? [] : [set(js, { value })];
    }),
};

export const cause: Cause = {
  symptoms: (run, runtime) =>
    runtime === 'js'
      ? turnsWith(run, ({ name, value }) => name === CREDENTIAL_CALL && canonical(value).includes('"clientSecret":'), [
          'wire',
          'events',
        ])
      : [],
};
