import type { Located } from '../../harness/compare/difference.ts';
import { SIDES } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, liesIn, savedSteps } from '../../harness/known/evidence.ts';
import { quotesAny } from '../../harness/known/parted-texts.ts';

export const cause: Cause = {
  // Which of the other branches' events it is then shown, and in what order, is chance.
  raceIn: 'js',
  occurrences: ({ turns, traces, asRecorded, mixed }) =>
    turns.flatMap((turn): Occurrence[] => {
      const askers = answersIn(turn)
        .flatMap(({ py }) => callOf(traces.py, py) ?? [])
        .filter(({ author }) => traces.py.outline && !liesIn(traces.py.outline, author, 'workflow'));
      const moved = turn.pairs.filter(
        ({ py, js }) =>
          !js.outside &&
          js.branch === '' &&
          askers.some(({ branch, author }) => branch !== '' && (mixed ? branch === py.branch : author === py.author)),
      );
      if (!traces.js.outline?.app?.resumable || moved.length === 0) return [];
      const isBranch = ({ kind, about }: Located) =>
        kind === 'branch' && moved.some(({ js }) => js === about.steps?.candidate);
      const others = [traces.js, asRecorded.js, ...(mixed ? [] : [traces.py])]
        .flatMap((run) => run.turns.flatMap(savedSteps))
        .filter(({ branch, author }) => branch !== '' || moved.some(({ js }) => js.author === author));
      const isOverheard = ({ turn: index = 0, about: { items } }: Located) =>
        index >= turn.index &&
        items !== undefined &&
        !(mixed && items.reference) &&
        SIDES.flatMap((side) => items[side] ?? []).every(
          (item) => item.speaker !== undefined && quotesAny(item, others),
        );
      return [{ affects: 'value', explains: [isBranch, isOverheard] }];
    }),
};
