import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, eventWith, isLaunched, isOutputKey, isSkip, loneInEvent } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = {
  occurrences: (view) => [...inSession(view), ...askedAgain(view)],
};

/** This also shows inside another agent tool, and where a side saved no session. */
const askedAgain = (view: View): Occurrence[] =>
  view.onlyRequests.js
    .filter(({ history, agent }) =>
      history
        .slice(history.findLastIndex(({ kind }) => kind !== 'result') + 1)
        .some(({ name }) => bothDeclare(view, (outline) => toolOf(outline, name, agent)?.skipsSummarization)),
    )
    .map((request) => ({ affects: 'run', explains: [request], altersInput: true }));

const inSession = (view: View): Occurrence[] =>
  view.turns.flatMap(({ pairs, only, py }) =>
    pairs.flatMap((result): Occurrence[] => {
      const { kind, name, author, outside } = result.py;
      const skip = loneInEvent(only.py, result.py).find(isSkip);
      if (kind !== 'result' || outside) return [];
      // adk-python repeats the inner agent's answer as text beside the result.
      const shown = eventWith(py, result.py).filter((step) => step.kind === 'text');
      const stored = loneInEvent(only.py, result.py).filter(
        (step) => step.kind === 'state' && shown.length > 0 && isOutputKey(view, step),
      );
      const isDeclared = isLaunched(view.traces.py, author)
        ? undefined
        : bothDeclare(view, (outline) => toolOf(outline, name, author)?.skipsSummarization);
      // Another tool of the reply may have ended the turn on both sides.
      if (!skip)
        return isDeclared
          ? [{ affects: 'value', explains: [...shown.filter((step) => only.py.includes(step)), ...stored] }]
          : [];
      return (isDeclared ?? (shown.length > 0 || view.traces.py.requests.some(({ agent }) => agent === name)))
        ? [{ affects: 'branch', explains: [skip, ...shown, ...stored], altersInput: true }]
        : [];
    }),
  );
