import type { Cause } from '../../harness/known/cause.ts';
import { reachesFor } from '../../harness/known/lacked-features.ts';

export const cause: Cause = {
  occurrences: (view) => reachesFor(view, 'DebugLoggingPlugin'),
};
