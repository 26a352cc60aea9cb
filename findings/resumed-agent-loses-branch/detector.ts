import type { Located } from '../../harness/compare/difference.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, liesIn, savedSteps } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, asRecorded }) =>
    turns.flatMap((turn): Occurrence[] => {
      const askers = answersIn(turn)
        .flatMap(({ py }) => callOf(traces.py, py) ?? [])
        .filter(({ author }) => traces.py.outline && !liesIn(traces.py.outline, author, 'workflow'));
      const moved = turn.pairs.filter(
        ({ py, js }) =>
          !js.outside && js.branch === '' && askers.some(({ branch }) => branch !== '' && branch === py.branch),
      );
      if (!traces.js.outline?.app?.resumable || moved.length === 0) return [];
      const isBranch = ({ kind, about }: Located) =>
        kind === 'branch' && moved.some(({ js }) => js === about.steps?.candidate);
      const others = [traces.js, asRecorded.js]
        .flatMap((run) => run.turns.flatMap(savedSteps))
        .filter(({ branch }) => branch !== '');
      const isOverheard = ({ turn: index = 0, about: { items } }: Located) =>
        index >= turn.index &&
        !items?.reference &&
        items?.candidate?.speaker !== undefined &&
        quotesAny(items.candidate, others);
      return [{ affects: 'value', explains: [isBranch, isOverheard] }];
    }),
};
