import { asObject, asText } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf } from '../../harness/known/evidence.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ facts, traces }) =>
    facts.flatMap(({ py, js }): Occurrence[] => {
      const stopped =
        py.kind === 'result' && /^Error: agent '[^']*' stopped waiting on/.test(asText(asObject(py.value).result));
      const paused = traces.js.requests.flatMap(answerOf).some(({ kind, name }) => {
        const tool = kind === 'call' ? toolOf(traces.js.outline, name) : undefined;
        return tool?.longRunning || tool?.gated;
      });
      const isSilent = asObject(js.value).result === '';
      return stopped && (isSilent || paused) ? [{ affects: 'value', explains: [py as Step | HistoryItem] }] : [];
    }),
};
