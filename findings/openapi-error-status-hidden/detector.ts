import { asObject, sameJson } from '../../harness/core/json.ts';
import { tryParseJson } from '../../harness/core/json-text.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { operationCallsIn } from '../../harness/known/openapi.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) =>
    operationCallsIn(view).flatMap(({ results: { py, js } }): Occurrence[] => {
      const body = py && /Execution Error: Status Code: [3-5]\d\d, (.*)$/s.exec(errorInResult(py))?.[1];
      if (!js || body === undefined) return [];
      const parsed = tryParseJson(body) ?? body;
      // What is not a map is wrapped in one.
      const isBody = [js.value, ...Object.values(asObject(js.value))].some((each) => sameJson(each, parsed));
      return isBody ? [{ affects: 'value', explains: [js] }] : [];
    }),
};
