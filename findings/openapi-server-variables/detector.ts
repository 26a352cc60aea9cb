import { asText } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { sentDifferently } from '../../harness/known/openapi.ts';

const VARIABLE = /^\{\w+\}$/;

export const cause: Cause = {
  occurrences: (view) =>
    sentDifferently(view, ({ py, js }) => {
      const [ours = [], theirs = []] = [py, js].map(({ path }) => asText(path).split('/'));
      const isFilledIn =
        ours.length === theirs.length && ours.every((each, at) => each === theirs[at] || VARIABLE.test(each));
      return isFilledIn ? [['path']] : [];
    }),
};
