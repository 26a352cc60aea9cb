import { asText, valueAt } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { sentDifferently } from '../../harness/known/openapi.ts';

const HEADER = ['headers', 'authorization'];

export const cause: Cause = {
  occurrences: (view) =>
    sentDifferently(view, ({ py, js }, { operation }) =>
      operation.hasAccessToken && asText(valueAt(py, HEADER)).startsWith('Bearer ') && valueAt(js, HEADER) === undefined
        ? [HEADER]
        : [],
    ),
};
