import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only, py, js }) =>
      only.js.flatMap((request): Occurrence[] => {
        if (request.kind !== 'call' || request.name !== CONFIRMATION_CALL || request.outside) return [];
        const transfer = eventWith(js, request).find(({ kind }) => kind === 'transfer');
        const handed = savedSteps(py).find(({ kind, value }) => kind === 'transfer' && value === transfer?.value);
        const isRequested = handed && holds(eventWith(py, handed), 'confirmation');
        return isRequested ? [{ affects: 'branch', explains: [request, ...loneInEvent(only.py, handed)] }] : [];
      }),
    ),
};
