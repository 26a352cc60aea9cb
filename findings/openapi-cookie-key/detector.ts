import { asText, valueAt } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { sentDifferently } from '../../harness/known/openapi.ts';

const [COOKIE, AUTHORIZATION] = [
  ['headers', 'cookie'],
  ['headers', 'authorization'],
];

export const cause: Cause = {
  occurrences: (view) =>
    sentDifferently(view, ({ py, js }) => {
      const key = /^[^=;]+=([^;]+)$/.exec(asText(valueAt(py, COOKIE)))?.[1];
      const isMoved = key !== undefined && valueAt(js, AUTHORIZATION) === key;
      return isMoved && !valueAt(js, COOKIE) && !valueAt(py, AUTHORIZATION) ? [AUTHORIZATION, COOKIE] : [];
    }),
};
