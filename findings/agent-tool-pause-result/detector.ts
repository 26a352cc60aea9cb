import { asObject, asText } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentToolAround, answerOf } from '../../harness/known/evidence.ts';
import type { HistoryItem, Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ facts, traces, onlyRequests }) =>
    facts.flatMap(({ py, js }): Occurrence[] => {
      const stopped =
        py.kind === 'result' && /^Error: agent '[^']*' stopped waiting on/.test(asText(asObject(py.value).result));
      const paused = traces.js.requests.flatMap(answerOf).some(({ kind, name }) => {
        const tool = kind === 'call' ? toolOf(traces.js.outline, name) : undefined;
        return tool?.longRunning || tool?.gated;
      });
      // adk-python lets the inner agent go on after a tool has asked from its body.
      const afterPause = onlyRequests.py.filter(
        ({ agent, history }) => agentToolAround(traces.py, agent) === py.name && history.at(-1)?.kind === 'result',
      );
      const isSilent = asObject(js.value).result === '';
      return stopped && (isSilent || paused)
        ? [{ affects: 'value', explains: [py as Step | HistoryItem, ...afterPause] }]
        : [];
    }),
};
