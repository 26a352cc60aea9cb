import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, savedSteps } from '../../harness/known/evidence.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }) =>
      savedSteps(js).flatMap((step): Occurrence[] => {
        const target = step.kind === 'error' && /^Agent (\S+) not found in the agent tree/.exec(errorTextOf(step))?.[1];
        const raised = target ? failureWith(py, (text) => text.includes(target) && text.includes('not found')) : [];
        return raised.length > 0 ? [{ affects: 'run', explains: [...raised, step] }] : [];
      }),
    ),
};
