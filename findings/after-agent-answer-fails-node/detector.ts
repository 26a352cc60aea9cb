import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { failureWith, hasHook } from '../../harness/known/evidence.ts';
import type { Step, Trace, Turn } from '../../harness/trace/trace.ts';

const REFUSAL = /Output already set/;

function refusalIn(turn: Turn, { outline }: Trace): (Turn | Step)[] {
  const failure = failureWith(turn, REFUSAL);
  const agents = Object.keys(outline?.members ?? {});
  const mayAnswer =
    outline && agents.some((name) => memberOf(outline, name)?.kind === 'llm' && hasHook(outline, name, 'afterAgent'));
  return mayAnswer ? failure : [];
}

export const cause: Cause = {
  occurrences: ({ begun, traces }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const refusal = refusalIn(py, traces.py);
      return refusal.length > 0 && failureWith(js, REFUSAL).length === 0 ? [{ affects: 'run', explains: refusal }] : [];
    }),
  symptoms: (run, runtime) =>
    run.turns.flatMap((each, turn) =>
      runtime === 'py' && refusalIn(each, run).length > 0 ? [{ turn, rules: ['outcome'] }] : [],
    ),
};
