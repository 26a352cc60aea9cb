import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { answersIn, callOf, eventWith, resultOfDecision, turnsWith } from '../../harness/known/evidence.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

function isLost(run: Trace, answer: Step): boolean {
  const message = eventWith(run.turns[answer.position.turn] as Turn, answer);
  const askers = message.flatMap((step) => callOf(run, step) ?? []).map(({ branch, author }) => `${branch} ${author}`);
  return isIgnoredDecision(run, answer) && unique(askers).length > 1;
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(answersIn).flatMap(({ py, js }): Occurrence[] => {
      const result = isLost(traces.py, py) && resultOfDecision(traces.js, js);
      return result ? [{ affects: 'branch', explains: [result] }] : [];
    }),
  symptoms: (run, runtime) =>
    turnsWith(
      run,
      (step) => step.author === 'user' && (runtime === 'py' ? isLost(run, step) : isLostOnJs(run, step)),
      AFTER_A_DECISION,
    ),
};

/** In a resumable app adk-js too resumes only one of the agents that a message answers. */
function isLostOnJs(run: Trace, answer: Step): boolean {
  const askers = eventWith(run.turns[answer.position.turn] as Turn, answer).flatMap(
    (step) => callOf(run, step)?.author ?? [],
  );
  return run.outline?.app?.resumable === true && isIgnoredDecision(run, answer) && unique(askers).length > 1;
}
