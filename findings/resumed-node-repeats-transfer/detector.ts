import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, loneInEvent, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces: { py: run }, onlyRequests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const asker = answersIn(turn)
        .flatMap(({ py }) => callOf(run, py) ?? [])
        .find(({ node }) => node !== '');
      const [first] = agentSteps(turn.py);
      if (!asker || !first || !turn.only.py.includes(first) || first.author === asker.author) return [];
      const earlier = run.turns.slice(0, turn.index).flatMap(savedSteps);
      const transfer = earlier.findLast(
        ({ kind, value, node }) => kind === 'transfer' && value === first.author && node !== '',
      );
      if (!transfer || transfer.node === asker.node) return [];
      const asked = onlyRequests.py.filter((request) => request.turn === turn.index && request.agent === first.author);
      return [{ affects: 'branch', explains: [...loneInEvent(turn.only.py, first), ...asked], altersInput: true }];
    }),
};
