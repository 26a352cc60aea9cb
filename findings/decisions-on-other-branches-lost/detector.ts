import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { answersIn, callOf, eventWith, resultOfDecision, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

function isLost(run: Trace, answer: Step): boolean {
  const message = eventWith(run.turns[answer.position.turn] as Turn, answer);
  return (
    isIgnoredDecision(run, answer) && unique(message.flatMap((step) => callOf(run, step)?.branch ?? [])).length > 1
  );
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(answersIn).flatMap(({ py, js }): Occurrence[] => {
      const result = isLost(traces.py, py) && resultOfDecision(traces.js, js);
      return result ? [{ affects: 'branch', explains: [result] }] : [];
    }),
  symptoms: (run, runtime) =>
    // In a resumable app adk-js too resumes only one of them.
    runtime === 'py' || run.outline?.app?.resumable
      ? turnsWith(run, (step) => step.author === 'user' && isLost(run, step), AFTER_A_DECISION)
      : [],
};
