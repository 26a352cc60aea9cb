import { asObject } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { pendingBefore, requestsIn, sameData, savedSteps } from '../../harness/known/evidence.ts';
import type { HistoryItem } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ requests, traces, asRecorded }) =>
    requests.flatMap(({ js: request, pairs, only }): Occurrence[] => {
      const [opening] = (traces.js.hasSession ? traces.js : traces.py).turns[request.turn]?.steps ?? [];
      if (opening?.kind !== 'text') return [];
      const saved = asRecorded.js.turns
        .slice(0, request.turn)
        .flatMap(savedSteps)
        .filter(({ name, author }) => name === 'agentState' && author === request.agent)
        .map(({ value }) => asObject(value).input);
      // Without a session, the input is known from the request that led to the pause.
      const shown = pendingBefore(traces.py, request.turn)
        .filter(({ author }) => !traces.js.hasSession && author === request.agent)
        .flatMap(({ position }) => requestsIn(traces.js, position.turn).filter(({ agent }) => agent === request.agent))
        .map(({ history }) => history[0]?.value);
      const kept = [...saved, ...shown];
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
