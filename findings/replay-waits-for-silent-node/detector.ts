import type { Cause } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { holds } from '../../harness/known/events.ts';
import { agentSteps, callOf, isNode, turnsWith } from '../../harness/known/evidence.ts';
import { refusalBy } from '../../harness/known/refusal.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

const refusal = refusalBy('py', (words) => words.includes('Replay divergence detected'));

export const cause: Cause = {
  ...refusal,
  symptoms: (run, runtime) => [
    ...(refusal.symptoms?.(run, runtime) ?? []),
    ...(runtime === 'py'
      ? turnsWith(run, (step, turn) => isIgnoredDecision(run, step) && pausesEarlier(run, step, turn), AFTER_A_DECISION)
      : []),
  ],
};

/** Whether a node without an output has run again and paused, ahead of the one that was answered. */
function pausesEarlier(run: Trace, answer: Step, turn: Turn): boolean {
  const pause = agentSteps(turn).find(({ longRunning }) => longRunning);
  const earlier = run.turns
    .slice(0, answer.position.turn)
    .flatMap(agentSteps)
    .filter(({ author }) => author === pause?.author);
  return Boolean(
    pause &&
      run.outline &&
      isNode(run.outline, pause.author) &&
      pause.author !== callOf(run, answer)?.author &&
      earlier.length > 0 &&
      !holds(earlier, 'output'),
  );
}
