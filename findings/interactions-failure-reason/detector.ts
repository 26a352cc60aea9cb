import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { requestsIn } from '../../harness/known/evidence.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

const isError = ({ kind }: Step): boolean => kind === 'error';

function unexplainedErrors(run: Trace, turn: number): Step[] {
  if (!requestsIn(run, turn).some(({ config, streaming }) => config.interactionsApi && !streaming)) return [];
  return (
    run.turns[turn]?.steps.filter(
      (step) => isError(step) && /UNKNOWN_ERROR/.test(step.name + JSON.stringify(step.value)),
    ) ?? []
  );
}

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap(({ py, index }): Occurrence[] => {
      const [told, untold] = [py.steps.filter(isError), unexplainedErrors(traces.js, index)];
      return untold.length > 0 && told.length === untold.length
        ? [{ affects: 'value', explains: [...told, ...untold] }]
        : [];
    }),
  symptoms: (run, runtime) =>
    run.turns.flatMap((_, turn) =>
      runtime === 'js' && unexplainedErrors(run, turn).length > 0 ? [{ turn, rules: ['errors'] }] : [],
    ),
};
