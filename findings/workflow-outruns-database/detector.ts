import type { Cause } from '../../harness/known/cause.ts';
import { isLaunched, liesIn } from '../../harness/known/evidence.ts';
import { lateEventsIn } from '../../harness/known/late-events.ts';

export const cause: Cause = lateEventsIn(
  (run, agent) =>
    run.tables !== undefined &&
    run.outline !== undefined &&
    (liesIn(run.outline, agent, 'workflow') || isLaunched(run, agent)),
);
