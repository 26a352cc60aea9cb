import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { eventWith, savedSteps } from '../../harness/known/evidence.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import { CALL_LIMIT } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: ({ turns, onlyRequests }) =>
    turns.flatMap(({ pairs, only, py, index }) =>
      pairs.flatMap((error): Occurrence[] => {
        const { kind, author, event, outside } = error.py;
        if (kind !== 'error' || outside || holds(eventWith(py, error.py), 'text', 'call')) return [];
        const hasHandedOver = savedSteps(py).some(
          (step) => step.kind === 'transfer' && step.author === author && step.event < event,
        );
        const asked = onlyRequests.js.filter(
          ({ turn, agent, position }) => turn === index && agent === author && position.step >= error.js.position.step,
        );
        const said = only.js.filter((step) => step.author === author && step.event > error.js.event);
        const isRefused = said[0]?.kind === 'error' && CALL_LIMIT.test(errorTextOf(said[0]));
        return hasHandedOver && (asked.length > 0 || isRefused)
          ? [{ affects: 'branch', explains: [...asked, ...said] }]
          : [];
      }),
    ),
};
