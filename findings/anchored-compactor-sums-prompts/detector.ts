import type { Cause } from '../../harness/known/cause.ts';
import { cutsDifferFrom, firstLoneSummary, requestsBefore, sharedCompactor } from '../../harness/known/compaction.ts';

export const cause: Cause = {
  occurrences(view) {
    const [first, compactor] = [firstLoneSummary(view), sharedCompactor(view)];
    if (first?.side !== 'js' || compactor?.kind !== 'AnchoredContextCompactor') return [];
    const sizes = requestsBefore(view.traces.js, first.summary).map(({ promptTokens = 0 }) => promptTokens);
    const sum = sizes.reduce((total, size) => total + size, 0);
    return sum > compactor.tokenThreshold && (sizes.at(-1) ?? 0) < compactor.tokenThreshold
      ? [cutsDifferFrom(first.summary.position.turn, view)]
      : [];
  },
};
