import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests.flatMap(({ only, js }): Occurrence[] => {
      const hidden = only.py.filter(({ name }) => name === INPUT_CALL);
      return js.history.some(({ name }) => name === INPUT_CALL) ? [] : [{ affects: 'value', explains: hidden }];
    }),
};
