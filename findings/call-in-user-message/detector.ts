import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, savedSteps } from '../../harness/known/evidence.ts';
import type { Turn } from '../../harness/trace/trace.ts';

const holdsCall = (turn: Turn): boolean =>
  savedSteps(turn).some(({ kind, author }) => kind === 'call' && author === 'user');

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const raised = failureWith(py, /User message cannot contain function calls/);
      return raised.length > 0 && holdsCall(js)
        ? [{ affects: 'run', explains: [...raised, ...savedSteps(js).filter(({ author }) => author === 'user')] }]
        : [];
    }),
  symptoms: ({ turns }, runtime) =>
    turns.flatMap((each, turn) =>
      runtime === 'js' && holdsCall(each)
        ? [{ turn, rules: ['outcome' as const], checks: ['valid-request' as const] }]
        : [],
    ),
};
