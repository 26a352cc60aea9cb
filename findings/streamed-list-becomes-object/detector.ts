import { isObject, type Json, sameJson } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { requestsIn } from '../../harness/known/evidence.ts';

function withoutLists(value: Json | undefined): Json | undefined {
  if (!isObject(value) && !Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutLists(each)]));
}

export const cause: Cause = {
  occurrences: ({ steps, traces }) =>
    steps
      .filter(
        ({ js }) =>
          js.kind === 'call' && requestsIn(traces.js, js.position.turn).some((each) => each.hasPartialArguments),
      )
      .filter(({ py, js }) => !sameJson(py.value, js.value) && sameJson(withoutLists(py.value), js.value))
      .map(({ js }) => ({ affects: 'branch', explains: [js] })),
};
