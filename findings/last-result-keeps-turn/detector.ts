import { ancestorsOf } from '../../harness/core/outline.ts';
import { LANGUAGES } from '../../harness/core/sides.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { agentSteps, bothDeclare, eventWith, requestsIn, savedSteps, typedIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap((turn): Occurrence[] => {
      const after = typedIn(turn);
      const before = view.asRecorded.py.turns[turn.index - 1];
      if (!after || !before || !bothDeclare(view, ({ app }) => app?.resumable)) return [];
      const last = savedSteps(before).at(-1);
      const keeper = last && holds(eventWith(before, last), 'result') ? last.author : undefined;
      const [onPy, onJs] = LANGUAGES.map(
        (side) => agentSteps(turn[side])[0]?.author ?? requestsIn(view.traces[side], turn.index)[0]?.agent,
      );
      const isAbove = onJs !== undefined && ancestorsOf(view.traces.js.outline, keeper ?? '').includes(onJs);
      return keeper !== undefined && onPy === keeper && isAbove
        ? [{ affects: 'branch', explains: [], after, altersInput: true, spansBranches: true }]
        : [];
    }),
};
