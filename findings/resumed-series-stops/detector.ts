import { ancestorsOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, liesIn, requestsIn } from '../../harness/known/evidence.ts';
import { comesAfter } from '../../harness/known/series.ts';
import { isAside } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn): Occurrence[] => {
      const { outline } = traces.py;
      const askers = answersIn(turn).flatMap(({ py }) => callOf(traces.py, py)?.author ?? []);
      if (!outline?.app?.resumable) return [];
      const isLater = (agent: string) =>
        askers.some((asker) => ancestorsOf(outline, asker).includes(agent) || comesAfter(outline, asker, agent));
      const lastShared = turn.pairs.findLast(({ py }) => !py.outside && !isAside(py))?.py;
      // In a loop, the agent's next answer is joined to its last.
      const prolonged = turn.pairs.find(
        ({ py, js }) => py === lastShared && py.value !== js.value && py.pieces?.[0] === js.value && isLater(py.author),
      );
      const next =
        prolonged?.py ??
        turn.only.py.find((step) => !step.outside && step.event > (lastShared?.event ?? 0) && isLater(step.author));
      const asked = requestsIn(traces.py, turn.index).filter(({ position }) => position.step === next?.position.step);
      const after = answersIn(turn).at(-1);
      // On its way down to the agent that asked, adk-python also takes up the branches beside it that have not ended.
      const beside = turn.only.py.find(
        ({ author, branch, outside }) =>
          !outside &&
          branch !== '' &&
          author !== 'user' &&
          !askers.includes(author) &&
          liesIn(outline, author, 'parallel'),
      );
      return [
        ...(next ? [{ affects: 'run' as const, explains: [next, ...asked], altersInput: true }] : []),
        ...(after && beside
          ? [{ affects: 'run' as const, explains: [beside], after, altersInput: true, spansBranches: true }]
          : []),
      ];
    }),
};
