import { asList, asObject, sameJson, valueAt } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { sentDifferently } from '../../harness/known/openapi.ts';

export const cause: Cause = {
  occurrences: (view) =>
    sentDifferently(view, ({ py, js }, { operation, args }) =>
      operation.parameters
        .filter(({ name, argument, in: place }) => {
          const given = valueAt(args, [argument]);
          if (place !== 'query' || (given !== null && !Array.isArray(given))) return false;
          const repeated = [valueAt(py, ['query', name]) ?? []].flat();
          return valueAt(js, ['query', name]) === String(given) && sameJson(repeated, asList(given).map(String));
        })
        // A query with nothing else in it is missing as a whole.
        .map(({ name }) => (py.query || Object.keys(asObject(js.query)).length > 1 ? ['query', name] : ['query'])),
    ),
};
