import { asText } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { sharedCompactor, summaryTextsOf } from '../../harness/known/compaction.ts';

export const cause: Cause = {
  occurrences(view) {
    if (!sharedCompactor(view)) return [];
    const summaries = summaryTextsOf(view.traces.js);
    // Times are masked, so the evidence is the place: the one reply that follows the summary.
    return view.requests.flatMap(({ py, pairs: [head], only }): Occurrence[] => {
      const next = py.history[1];
      const followsSummary = head && head.py === py.history[0] && summaries.includes(asText(head.js.value));
      const isLost = next?.role === 'model' && only.py.length === 1 && only.py[0] === next && only.js.length === 0;
      return followsSummary && isLost ? [{ affects: 'value', explains: [next] }] : [];
    });
  },
};
