import type { Cause } from '../../harness/known/cause.ts';
import { beginningElsewhere } from '../../harness/known/current-turn.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    beginningElsewhere(view, ({ py, lead }) => {
      const [first] = py.history;
      const isItsCall = ({ kind, name, speaker }: HistoryItem) =>
        kind === 'call' && name === first?.name && speaker === first.speaker;
      return first?.kind === 'result' && lead.py.length === 0 && lead.js.some(isItsCall);
    }),
};
