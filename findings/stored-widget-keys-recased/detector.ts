import type { Json } from '../../harness/core/json.ts';
import { asObject, isObject, sameJson } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';

const camelCased = (value: Json): Json => {
  if (Array.isArray(value)) return value.map(camelCased);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item = null]) => [
    key.replaceAll(/_([a-z])/g, (_, letter) => letter.toUpperCase()),
    camelCased(item),
  ]);
  return Object.fromEntries(entries);
};

export const cause: Cause = {
  occurrences: ({ steps, traces }) =>
    steps
      .filter(({ py, js }) => traces.js.tables && py.kind === 'widget' && sameJson(camelCased(py.value), js.value))
      .map(({ py, js }) => {
        // The client was sent the widget before it was stored.
        const misdelivered = (traces.js.turns[js.position.turn]?.steps ?? []).filter(
          ({ kind, value }) =>
            kind === 'delivery' && [py, js].some((each) => sameJson(asObject(value).value, each.value)),
        );
        return { affects: 'value', explains: [py, ...misdelivered] };
      }),
};
