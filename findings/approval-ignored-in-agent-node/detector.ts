import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, ignoredDecisions, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { callOf, turnsWith } from '../../harness/known/evidence.ts';
import { forgottenByRestart, isOfAgentNode } from '../../harness/known/restarted-nodes.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...ignoredDecisions(view, ({ js }) => asksFromNode(view.traces.js, js)),
    ...forgottenByRestart(view, ({ name }) => name === CONFIRMATION_CALL),
  ],
  symptoms: (run, runtime) =>
    runtime === 'js'
      ? turnsWith(run, (step) => isIgnoredDecision(run, step) && asksFromNode(run, step), AFTER_A_DECISION)
      : [],
};

function asksFromNode(run: Trace, answer: Step): boolean {
  const request = callOf(run, answer);
  return request !== undefined && isOfAgentNode(run, request);
}
