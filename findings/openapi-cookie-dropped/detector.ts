import { asText, sameJson, valueAt } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { sentDifferently } from '../../harness/known/openapi.ts';

export const cause: Cause = {
  occurrences: (view) =>
    sentDifferently(view, ({ py, js }, { operation, args }) => {
      const cookies = operation.parameters
        .filter((each) => each.in === 'cookie' && valueAt(args, [each.argument]) !== undefined)
        .map(({ name, argument }) => `${name}=${valueAt(args, [argument])}`);
      const sent = asText(valueAt(py, ['headers', 'cookie'])).split('; ');
      const isDropped = valueAt(js, ['headers', 'cookie']) === undefined && sameJson(sent.sort(), cookies.sort());
      return isDropped ? [['headers', 'cookie']] : [];
    }),
};
