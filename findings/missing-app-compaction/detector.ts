import type { Cause } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import { compactorsOfJs, isSummary } from '../../harness/known/compaction.ts';

export const cause: Cause = {
  occurrences(view) {
    const { turns, traces, requests, onlyRequests } = view;
    const summaries = turns.flatMap(({ only }) => only.py.filter(isSummary));
    const [first] = summaries;
    if (
      !first ||
      traces.js.outline?.app?.compacts ||
      compactorsOfJs(view).some(({ tokenThreshold }) => tokenThreshold !== undefined) ||
      traces.js.turns.some(({ steps }) => steps.some(isSummary))
    )
      return [];
    const summarising = onlyRequests.py.filter(
      ({ turn, agent }) => agent === undefined && summaries.some(({ position }) => position.turn === turn),
    );
    const later = requests.filter(({ py }) => py.turn > first.position.turn).map(({ py }) => within(py, '/history'));
    return [
      { affects: 'branch', explains: [...summaries, ...summarising] },
      { affects: 'value', explains: later },
    ];
  },
};
