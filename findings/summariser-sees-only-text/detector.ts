import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { asksForSummary } from '../../harness/known/compaction.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests
      .filter(({ py, js }) => asksForSummary(traces.py, py) && js.history.every(({ kind }) => kind === 'text'))
      .map(({ only }): Occurrence => ({ affects: 'value', explains: only.py.filter(({ kind }) => kind !== 'text') })),
};
