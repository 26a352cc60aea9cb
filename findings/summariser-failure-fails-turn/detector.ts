import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { compactorsOfJs, isBare } from '../../harness/known/compaction.ts';
import { failureWith, requestsIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.begun.flatMap(({ py, js, index }): Occurrence[] => {
      const last = requestsIn(view.traces.js, index).at(-1);
      if (!last || !isBare(last) || py.outcome !== 'completed' || compactorsOfJs(view).length === 0) return [];
      const words = last.status >= 400 ? `"code":${last.status}` : 'LLM failed to return a valid summary';
      const failure = failureWith(js, (text) => text.includes(words));
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
};
