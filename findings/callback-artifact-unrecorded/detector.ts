import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothMembers, eventWith } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ only, py }) =>
      only.py.flatMap((step): Occurrence[] => {
        const event = step.kind === 'artifact' && !step.outside ? eventWith(py, step) : [];
        const isBare = event[0] === step && event.every(({ kind }) => kind === 'artifact');
        const isDeclared =
          isBare &&
          bothMembers(view, step.author, ({ hooks }) => hooks.includes('beforeAgent') || hooks.includes('afterAgent'));
        return isDeclared === false ? [] : [{ affects: 'value', explains: event }];
      }),
    ),
};
