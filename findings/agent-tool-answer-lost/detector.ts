import { asObject } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf } from '../../harness/known/evidence.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ facts, traces, turns }) =>
    facts.flatMap(({ py, js }): Occurrence[] => {
      const isLost = js.kind === 'result' && asObject(js.value).result === '';
      if (!isLost || toolOf(traces.js.outline, js.name)?.kind !== 'agent') return [];
      const wasGiven = traces.js.requests
        .flatMap(answerOf)
        .some(({ kind, value }) => kind === 'text' && value && value === asObject(py.value).result);
      const wrote = turns.some(({ js: { steps } }) =>
        steps.some(
          (result) =>
            result.kind === 'result' &&
            result.name === js.name &&
            steps.some(({ kind, event }) => kind === 'state' && event === result.event),
        ),
      );
      return wasGiven && wrote ? [{ affects: 'value', explains: [py as Step | HistoryItem] }] : [];
    }),
};
