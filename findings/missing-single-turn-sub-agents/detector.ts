import type { Cause } from '../../harness/known/cause.ts';
import { subAgentsNotOffered } from '../../harness/known/sub-agent-tools.ts';

export const cause: Cause = {
  occurrences: (view) => subAgentsNotOffered(view, 'single_turn'),
};
