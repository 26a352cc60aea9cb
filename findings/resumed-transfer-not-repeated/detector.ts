import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { requestsIn, savedSteps, stepsAfter } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, asRecorded }) =>
    turns.flatMap(({ pairs, py, js, index }) =>
      pairs.flatMap((after): Occurrence[] => {
        const { kind, value: target, outside, event } = after.py;
        if (kind !== 'transfer' || outside || !asRecorded.py.turns[index]?.continuesInvocation) return [];
        const hasRun = traces.py.turns
          .slice(0, index)
          .flatMap(savedSteps)
          .some(({ author }) => author === target);
        const next = stepsAfter(py, after.py).find((step) => step.event > event && step.role);
        const isSkipped =
          next?.author !== target &&
          // The replay of that agent's own transfer may lead back to it.
          ((next?.author === after.py.author &&
            stepsAfter(js, after.js).find((step) => step.event > after.js.event && step.role)?.author === target) ||
            requestsIn(traces.js, index).filter(({ agent }) => agent === target).length >
              requestsIn(traces.py, index).filter(({ agent }) => agent === target).length);
        return hasRun && isSkipped ? [{ affects: 'branch', explains: [], after, altersInput: true }] : [];
      }),
    ),
};
