import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';

const REFUSAL = /Interrupt '[^']*' has already been answered/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = py.outcome === 'completed' ? failureWith(js, REFUSAL) : [];
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn) =>
      runtime === 'js' && failureWith(each, REFUSAL).length > 0 ? [{ turn, rules: ['outcome'] }] : [],
    ),
};
