import type { Located } from '../../harness/compare/difference.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { typedIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({
    turns,
    traces: {
      py: { outline },
    },
  }) =>
    turns.flatMap((turn): Occurrence[] => {
      const after = typedIn(turn);
      const isInTask =
        memberOf(outline, outline?.root)?.kind === 'workflow' &&
        turn.py.steps.some(({ name, event }) => name === 'isolationScope' && event === 0);
      const isOpening = ({ kind, turn: index }: Located) => kind === 'invocation' && index === turn.index;
      return after && isInTask && turn.py.continuesInvocation && !turn.js.continuesInvocation
        ? [{ affects: 'branch', explains: [isOpening], after, altersInput: true, spansBranches: true }]
        : [];
    }),
};
