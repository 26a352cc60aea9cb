import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences: ({ requests }) =>
    requests.flatMap(({ pairs }) => {
      const results = pairs.filter(({ js }) => js.kind === 'result' && js.hasId);
      return results.flatMap(({ py, js }, index): Occurrence[] => {
        const isLaterOne = results
          .slice(index + 1)
          .some((later) => sameJson(later.js.value, js.value) && sameJson(later.py.value, js.value));
        return isLaterOne && !sameJson(py.value, js.value) ? [{ affects: 'value', explains: [py] }] : [];
      });
    }),
};
