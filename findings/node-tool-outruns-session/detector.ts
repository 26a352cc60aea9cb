import { ancestorsOf, toolOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { lateEventsIn } from '../../harness/known/late-events.ts';

export const cause: Cause = lateEventsIn(({ outline }, agent) =>
  ancestorsOf(outline, agent).some((each) => toolOf(outline, each)?.kind === 'node'),
);
