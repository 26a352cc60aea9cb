import { asObject, asText } from '../../harness/core/json.ts';
import { literalsIn, toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf, saidIn, sameData } from '../../harness/known/evidence.ts';
import { membersInside } from '../../harness/known/tools-around.ts';
import type { Fact, HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ facts, traces, turns }) =>
    facts.flatMap(({ py, js }): Occurrence[] => {
      const isLost = js.kind === 'result' && asObject(js.value).result === '';
      if (!isLost || toolOf(traces.js.outline, js.name)?.kind !== 'agent') return [];
      const wasGiven = traces.js.requests
        .flatMap((request): Fact[] => [
          ...answerOf(request),
          { kind: 'text', name: '', value: saidIn(request, 'text') },
        ])
        .some(
          ({ kind, name, value }) =>
            (kind === 'text' || name === 'set_model_response') &&
            value &&
            (value === asObject(py.value).result || sameData(value, py.value)),
        );
      const wrote = turns.some(({ js: { steps } }) =>
        steps.some(
          (result) =>
            result.kind === 'result' &&
            result.name === js.name &&
            steps.some(({ kind, event }) => kind === 'state' && event === result.event),
        ),
      );
      const hasLastWord = membersInside(traces.js.outline, js.name).some(({ hooks }) => hooks.includes('afterAgent'));
      const isCallbacksAnswer = literalsIn(traces.py.outline).includes(asText(asObject(py.value).result));
      return (wasGiven || isCallbacksAnswer) && (wrote || hasLastWord)
        ? [{ affects: 'value', explains: [py as Step | HistoryItem] }]
        : [];
    }),
};
