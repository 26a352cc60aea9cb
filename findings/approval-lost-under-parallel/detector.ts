import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { answersIn, callOf, liesIn, resultOfDecision, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

function isLost(run: Trace, answer: Step): boolean {
  const { outline } = run;
  const asker = isIgnoredDecision(run, answer) ? callOf(run, answer)?.author : undefined;
  if (!asker || !outline) return false;
  return memberOf(outline, outline.root)?.kind === 'llm' && liesIn(outline, asker, 'parallel');
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(answersIn).flatMap((after): Occurrence[] => {
      const result = isLost(traces.py, after.py) && resultOfDecision(traces.js, after.js);
      return result ? [{ affects: 'branch', explains: [result], after, altersInput: true, spansBranches: true }] : [];
    }),
  symptoms: (run, runtime) => (runtime === 'py' ? turnsWith(run, (step) => isLost(run, step), AFTER_A_DECISION) : []),
};
