import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, guardedBy, loneInEvent, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = {
  occurrences: (view) => [...lostRequests(view), ...transfersNotMade(view), ...inRequests(view)],
};

/** Where adk-python failed later and saved nothing, it has still asked for the target. */
const inRequests = ({ traces: { py, js }, onlyRequests }: View): Occurrence[] =>
  onlyRequests.py
    .filter(({ turn, agent }) => {
      const own = py.hasSession ? undefined : js.turns[turn];
      return own?.steps.some(
        (step) => step.kind === 'transfer' && step.value === agent && holds(eventWith(own, step), 'confirmation'),
      );
    })
    .map((request) => ({ affects: 'run', explains: [request] }));

const lostRequests = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ pairs, only, py, js }) =>
    savedSteps(js)
      .filter(guardedBy)
      .flatMap((request): Occurrence[] => {
        const transfer = eventWith(js, request).find(({ kind }) => kind === 'transfer');
        const guarded = pairs.find((pair) => pair.js.kind === 'call' && pair.js.call === guardedBy(request));
        if (!transfer || !guarded || savedSteps(py).some((step) => guardedBy(step) === guarded.py.call)) return [];
        const handed = stepsAfter(py, guarded.py).find(({ kind }) => kind === 'transfer');
        // The request may have been paired with a later one of adk-python's.
        return handed?.value === transfer.value && holds(eventWith(py, handed), 'confirmation')
          ? [
              {
                affects: 'branch',
                explains: [request, ...loneInEvent(only.py, handed)],
                altersInput: !only.js.includes(request),
              },
            ]
          : [];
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
