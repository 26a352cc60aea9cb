import { asObject, asText, sameJson } from '../../harness/core/json.ts';
import { literalsIn } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentToolAround, answerOf, saidIn, savedSteps } from '../../harness/known/evidence.ts';
import { isMadeOf } from '../../harness/known/parted-texts.ts';
import { sentUnanswered } from '../../harness/known/unanswered-calls.ts';
import type { HistoryItem, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ py, js, only, pairs }): Occurrence[] => {
      const tool = agentToolAround(traces.js, js.agent ?? py.agent);
      if (!tool || only.js.length === 0) return [];
      const earlier = traces.js.requests
        .slice(0, traces.js.requests.indexOf(js))
        .filter(({ agent }) => agent === undefined || agentToolAround(traces.js, agent) === tool);
      const facts = earlier.flatMap((request) => [...request.history, ...answerOf(request)]);
      const texts = [
        ...earlier.map((request) => saidIn(request, 'text')),
        ...facts.filter(({ name }) => name === 'set_model_response').map(({ value }) => JSON.stringify(value)),
        ...literalsIn(traces.js.outline),
        ...resultsOf(traces.js, tool),
      ].filter(Boolean);
      // A callback may have answered instead of the model, and a result that ended a call was never sent.
      const isRecalled = (item: HistoryItem) =>
        facts.some(({ kind, value }) => kind === item.kind && sameJson(value, item.value)) ||
        (item.kind === 'text' && earlier.length > 0 && isMadeOf(asText(item.value), texts)) ||
        (item.kind === 'result' &&
          js.history
            .slice(js.history.indexOf(item))
            .some(({ kind, role, speaker }) => kind === 'text' && role === 'user' && !speaker));
      return [
        {
          affects: 'value',
          explains: [
            ...only.js,
            ...pairs.filter((pair) => pair.py.role !== pair.js.role).map((pair) => pair.js),
          ].filter(isRecalled),
        },
      ];
    }),
  // An earlier call may have ended at a pause, which nobody can answer.
  symptoms: (run, runtime) =>
    run.requests
      .filter(
        ({ agent, history }) =>
          runtime === 'js' &&
          agentToolAround(run, agent) &&
          history.filter(({ kind, role }) => kind === 'text' && role === 'user').length > 1,
      )
      .flatMap((request) => sentUnanswered(request, () => true)),
};

const resultsOf = ({ turns }: Trace, tool: string): string[] =>
  turns
    .flatMap(savedSteps)
    .flatMap(({ kind, name, value }) => (kind === 'result' && name === tool ? [asText(asObject(value).result)] : []));
