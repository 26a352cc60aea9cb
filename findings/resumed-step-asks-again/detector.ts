import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, onlyRequests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const own = answersIn(turn).length > 0 ? agentSteps(turn.js) : [];
      const first = own.find(
        ({ kind }) => kind !== 'state' && kind !== 'artifact' && kind !== 'result' && kind !== 'signal',
      );
      if (first?.kind !== 'error' || !own.some(({ kind, event }) => kind === 'result' && event < first.event))
        return [];
      const asked = onlyRequests.js.filter(({ turn: index, agent }) => index === turn.index && agent === first.author);
      return [{ affects: 'branch', explains: asked.slice(0, 1) }];
    }),
};
