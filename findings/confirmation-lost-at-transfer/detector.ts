import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = {
  occurrences: (view) => [...lostRequests(view), ...transfersNotMade(view)],
};

const lostRequests = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ only, py, js }) =>
    only.js.flatMap((request): Occurrence[] => {
      if (request.kind !== 'call' || request.name !== CONFIRMATION_CALL || request.outside) return [];
      const transfer = eventWith(js, request).find(({ kind }) => kind === 'transfer');
      const handed = savedSteps(py).findLast(
        (step) =>
          step.kind === 'transfer' && step.value === transfer?.value && holds(eventWith(py, step), 'confirmation'),
      );
      return handed ? [{ affects: 'branch', explains: [request, ...loneInEvent(only.py, handed)] }] : [];
    }),
  );

/** Under a sequence or loop adk-python keeps the request, and still hands over. */
const transfersNotMade = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, js }) =>
    pairs
      .filter((pair) => pair.js.kind === 'transfer' && holds(eventWith(js, pair.js), 'confirmation'))
      .map(({ py: transfer }): Occurrence => {
        const next = only.py.find(
          (step) => !step.outside && step.event > transfer.event && step.author !== transfer.author,
        );
        return { affects: 'branch', explains: next ? [next] : [], altersInput: true };
      }),
  );
