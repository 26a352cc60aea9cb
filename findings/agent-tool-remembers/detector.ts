import { sameJson } from '../../harness/core/json.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answerOf } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces }) =>
    requests.flatMap(({ py, js, only }): Occurrence[] => {
      const agent = js.instruction.name ?? py.instruction.name;
      if (!agent || toolOf(traces.js.outline, agent)?.kind !== 'agent') return [];
      const earlier = traces.js.requests
        .slice(0, traces.js.requests.indexOf(js))
        .filter(({ instruction }) => instruction.name === js.instruction.name)
        .flatMap((request) => [...request.history, ...answerOf(request)]);
      const recalled = only.js.filter((item) =>
        earlier.some(({ kind, value }) => kind === item.kind && sameJson(value, item.value)),
      );
      return recalled.length > 0 ? [{ affects: 'value', explains: recalled }] : [];
    }),
};
