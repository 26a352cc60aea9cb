import { asText, valueAt } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith } from '../../harness/known/evidence.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

const BARE_INPUT = /input to ToolNode must be an object/;
const MISSING = /"path": \[\s*"(\w+)"\s*\],\s*"message": "[^"]*(?:received undefined|Required)"/g;

/** Whether an output is a tool's complaint of missing arguments, all of which the state has. */
function lacksOnlyState({ kind, value }: Step, { state = {} }: Trace): boolean {
  const error = kind === 'output' ? asText(valueAt(value, ['error'])) : '';
  const missing = [...error.matchAll(MISSING)].map(([, name = '']) => name);
  return missing.length > 0 && missing.every((name) => name in state);
}

export const cause: Cause = {
  occurrences: ({ begun, steps, traces }) => [
    ...begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = py.outcome === 'completed' ? failureWith(js, BARE_INPUT) : [];
      return failure.length > 0 ? [{ affects: 'run', explains: failure }] : [];
    }),
    ...steps
      .filter(({ js }) => lacksOnlyState(js, traces.js))
      .map(({ py, js }): Occurrence => ({ affects: 'branch', explains: [py, js] })),
  ],
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn) =>
      runtime === 'js' &&
      (failureWith(each, BARE_INPUT).length > 0 || each.steps.some((step) => lacksOnlyState(step, run)))
        ? [{ turn, rules: ['outcome', 'outputs', 'errors'] }]
        : [],
    ),
};
