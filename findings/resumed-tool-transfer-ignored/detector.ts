import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { callOf, eventWith, requestsIn, stepsAfter } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ pairs, js, index }) =>
      pairs.flatMap((after): Occurrence[] => {
        const { kind, value, author, outside } = after.js;
        if (kind !== 'transfer' || outside || value !== after.py.value) return [];
        const isResumed = eventWith(js, after.js).some(
          (result) => result.kind === 'result' && (callOf(traces.js, result)?.position.turn ?? index) < index,
        );
        const next = stepsAfter(js, after.js).find(({ event }) => event > after.js.event);
        const staysOn =
          (next?.author ?? author) === author && requestsIn(traces.js, index).some(({ agent }) => agent === author);
        return isResumed && staysOn ? [{ affects: 'branch', explains: [], after, altersInput: true }] : [];
      }),
    ),
};
