import { isObject, type Json, sameJson } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { requestsIn } from '../../harness/known/evidence.ts';

const RESERVED = ['__proto__', 'constructor', 'prototype'];

function withoutReserved(value: Json | undefined): Json | undefined {
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !RESERVED.includes(key));
  return Object.fromEntries(kept.map(([key, each]) => [key, withoutReserved(each)]));
}

export const cause: Cause = {
  occurrences: ({ steps, traces }) =>
    steps
      .filter(
        ({ js }) =>
          js.kind === 'call' && requestsIn(traces.js, js.position.turn).some((each) => each.hasPartialArguments),
      )
      .filter(({ py, js }) => !sameJson(py.value, js.value) && sameJson(withoutReserved(py.value), js.value))
      .map(({ js }) => ({ affects: 'branch', explains: [js] })),
};
