import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, eventWith, isSkip, loneInEvent } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only, py }) =>
      pairs.flatMap((result): Occurrence[] => {
        const { kind, name, author, outside } = result.py;
        const skip = loneInEvent(only.py, result.py).find(isSkip);
        if (kind !== 'result' || outside || !skip) return [];
        // adk-python repeats the inner agent's answer as text beside the result.
        const shown = eventWith(py, result.py).filter((step) => step.kind === 'text');
        const isDeclared = bothDeclare(view, (outline) => toolOf(outline, name, author)?.skipsSummarization);
        return (isDeclared ?? shown.length > 0)
          ? [{ affects: 'branch', explains: [skip, ...shown], altersInput: true }]
          : [];
      }),
    ),
};
