import { CREDENTIAL_CALL } from '../../harness/core/framework-calls.ts';
import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { turnsWith } from '../../harness/known/evidence.ts';
import { operationCallsIn } from '../../harness/known/openapi.ts';
import { errorInResult } from '../../harness/trace/framework.ts';
import type { Step } from '../../harness/trace/trace.ts';

const lacksCode = (result: Step): boolean =>
  /either authCode or authResponseUri are required/.test(errorInResult(result));

export const cause: Cause = {
  occurrences: (view) =>
    operationCallsIn(view).flatMap(({ turn, results: { py, js } }): Occurrence[] => {
      const request = turn.only.py.find(
        ({ name, value }) => name === CREDENTIAL_CALL && asObject(value).functionCallId === py?.call,
      );
      return request && js && lacksCode(js) ? [{ affects: 'branch', explains: [request, js] }] : [];
    }),
  symptoms: (run, runtime) => (runtime === 'js' ? turnsWith(run, lacksCode, ['calls', 'results']) : []),
};
