import { asObject, asText } from '../../harness/core/json.ts';
import { literalsIn, memberOf, toolOf } from '../../harness/core/outline.ts';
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
      const hasLastWord = memberOf(traces.js.outline, js.name)?.hooks.includes('afterAgent');
      const isCallbacksAnswer = literalsIn(traces.py.outline).includes(asText(asObject(py.value).result));
      return (wasGiven || isCallbacksAnswer) && (wrote || hasLastWord)
        ? [{ affects: 'value', explains: [py as Step | HistoryItem] }]
        : [];
    }),
};
