import type { Cause } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences({ turns, traces, requests, onlyRequests }) {
    const summaries = turns.flatMap(({ only }) =>
      only.py.filter(({ kind, name }) => kind === 'action' && name === 'compaction'),
    );
    const [first] = summaries;
    if (
      !first ||
      traces.js.outline?.app?.compacts ||
      traces.js.turns.some(({ steps }) => steps.some(({ name }) => name === 'isCompacted'))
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
