import type { Cause } from '../../harness/known/cause.ts';
import { cutsDifferFrom, firstLoneSummary, sharedCompactor } from '../../harness/known/compaction.ts';
import { savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences(view) {
    const first = firstLoneSummary(view);
    if (first?.side !== 'py' || !sharedCompactor(view)) return [];
    const { turn } = first.summary.position;
    const endsTurn = savedSteps(view.traces.py.turns[turn] ?? { steps: [] }).at(-1) === first.summary;
    return endsTurn ? [cutsDifferFrom(turn, view)] : [];
  },
};
