import { canonical } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { cutsDifferFrom, firstLoneSummary, requestsBefore, sharedCompactor } from '../../harness/known/compaction.ts';
import { savedSteps } from '../../harness/known/evidence.ts';

const CHARACTERS_PER_TOKEN = 4;

export const cause: Cause = {
  occurrences(view) {
    const [first, compactor] = [firstLoneSummary(view), sharedCompactor(view)];
    const last = first?.side === 'py' ? requestsBefore(view.traces.py, first.summary).at(-1) : undefined;
    if (!first || !compactor || last?.promptTokens === undefined) return [];
    const steps = view.traces.py.turns.flatMap(savedSteps);
    const since = steps
      .slice(0, steps.indexOf(first.summary))
      .filter(({ position }) => (position.turn - last.turn || position.step - last.position.step) >= 0);
    // With its spaces, Python's JSON is less than twice as long as this.
    const atMost = 2 * canonical(since.map(({ name, value }) => [name, value])).length;
    const missing = compactor.tokenThreshold - last.promptTokens;
    return missing >= 0 && missing <= atMost / CHARACTERS_PER_TOKEN
      ? [cutsDifferFrom(first.summary.position.turn, view)]
      : [];
  },
};
