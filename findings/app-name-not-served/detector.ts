import { canonical } from '../../harness/core/json.ts';
import { RULE_NAMES } from '../../harness/core/rules.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import type { Trace, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, js }): Occurrence[] =>
      losesSession(traces.js, js) && savedSteps(py).length > 0 ? [{ affects: 'run', explains: [js, ...js.steps] }] : [],
    ),
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn) =>
      runtime === 'js' && losesSession(run, each) ? [{ turn, rules: [...RULE_NAMES] }] : [],
    ),
};

const losesSession = ({ outline }: Trace, turn: Turn): boolean =>
  outline?.app !== undefined &&
  savedSteps(turn).length === 0 &&
  [turn.detail, ...turn.steps.map(({ value }) => canonical(value))].some((text) => text?.includes('Session not found'));
