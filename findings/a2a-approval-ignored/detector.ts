import { CONFIRMATION_CALL } from '../../harness/core/framework-calls.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { AFTER_A_DECISION, ignoredDecisions, isIgnoredDecision } from '../../harness/known/decisions.ts';
import { turnsWith } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    ignoredDecisions(view, ({ js }) => view.traces.js.via === 'a2a' && js.name === CONFIRMATION_CALL),
  symptoms: (run, runtime) =>
    runtime === 'js' && run.via === 'a2a'
      ? turnsWith(run, (step) => isIgnoredDecision(run, step), AFTER_A_DECISION)
      : [],
};
