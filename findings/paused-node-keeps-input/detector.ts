import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { pendingBefore, sameData, savedSteps } from '../../harness/known/evidence.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces, asRecorded }) =>
    requests.flatMap(({ js: request, pairs, only }): Occurrence[] => {
      const [opening] = traces.js.turns[request.turn]?.steps ?? [];
      const isPaused = pendingBefore(asRecorded.js, request.turn).some(({ author }) => author === request.agent);
      if (!isPaused || opening?.kind !== 'text') return [];
      const kept = asRecorded.js.turns
        .slice(0, request.turn)
        .flatMap(savedSteps)
        .filter(({ name, author }) => name === 'agentState' && author === request.agent)
        .map(({ value }) => asObject(value).input);
      const isOld = ({ value }: HistoryItem) => kept.some((input) => sameData(input, value));
      const isNew = ({ value }: HistoryItem) => value === opening.value;
      const swapped = pairs.filter(({ js }) => js.kind === 'text' && isOld(js)).map(({ js }) => js);
      return [
        {
          affects: 'value',
          explains: [...swapped, ...(only.js.some(isOld) ? [...only.js.filter(isOld), ...only.py.filter(isNew)] : [])],
        },
      ];
    }),
};
