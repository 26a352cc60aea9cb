import type { Located } from '../../harness/compare/difference.ts';
import { canonical } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { pendingBefore, typedIn } from '../../harness/known/evidence.ts';
import { holdsLiteralOf } from '../../harness/known/plugins.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) => {
    const { outline } = traces.py;
    const plugins = (outline?.plugins ?? []).filter(({ hooks }) => hooks.includes('onUserMessage'));
    if (memberOf(outline, outline?.root)?.kind !== 'workflow') return [];
    return turns.flatMap((turn): Occurrence[] => {
      const typed = typedIn(turn)?.py.value;
      if (typeof typed !== 'string' || !holdsLiteralOf(plugins, { reference: typed })) return [];
      const words = JSON.stringify(typed).slice(1, -1);
      const lacksIt = ({ turn: index = 0, reference, candidate }: Located) =>
        index >= turn.index && canonical(reference).includes(words) && !canonical(candidate).includes(words);
      // The hook may also have put its text in place of an answer, which adk-js's workflow is still given.
      const isResumed = pendingBefore(traces.js, turn.index).length > 0;
      const later = turns.slice(turn.index).flatMap(({ only }) => only.js);
      return [
        {
          affects: isResumed ? 'branch' : 'value',
          after: isResumed ? typedIn(turn) : undefined,
          altersInput: isResumed,
          explains: [
            lacksIt,
            ...later.filter(({ author, kind, event }) => author === 'user' && kind === 'text' && event > 0),
          ],
        },
      ];
    });
  },
};
