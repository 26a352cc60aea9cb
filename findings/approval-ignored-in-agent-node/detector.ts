import { memberOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, ignoredDecisions, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { callOf, turnsWith } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) => ignoredDecisions(view, ({ js }) => asksFromNode(view.traces.js, js)),
  symptoms: (run, runtime) =>
    runtime === 'js'
      ? turnsWith(run, (step) => isIgnoredDecision(run, step) && asksFromNode(run, step), AFTER_A_DECISION)
      : [],
};

function asksFromNode(run: Trace, answer: Step): boolean {
  const request = callOf(run, answer);
  const isAgentNode = request !== undefined && nodeNames(request.node).at(-1) === request.author;
  return isAgentNode && memberOf(run.outline, request.author)?.mode !== 'task';
}
