import { unique } from '../../harness/core/lists.ts';
import type { Cause, Occurrence, Symptom } from '../../harness/known/cause.ts';
import { callOf, failureWith, savedSteps } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';
import type { Trace, Turn } from '../../harness/trace/trace.ts';

const REFUSAL = /Last response event should only contain the responses for the function calls in the same/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const raised = failureWith(js, REFUSAL);
      return raised.length > 0 && failureWith(py, REFUSAL).length === 0 ? [{ affects: 'run', explains: raised }] : [];
    }),
  symptoms: (run, runtime) => [...failedTurns('js', REFUSAL)(run, runtime), ...orphanedResults(run)],
};

function orphanedResults(run: Trace): Symptom[] {
  const answersSeveral = (turn: Turn) => {
    const calls = savedSteps(turn).flatMap((step) =>
      step.author === 'user' && step.kind === 'result' ? (callOf(run, step) ?? []) : [],
    );
    return unique(calls.map(({ position, event }) => `${position.turn} ${event}`)).length > 1;
  };
  return run.requests
    .filter(
      ({ turn, faults }) =>
        faults?.every((fault) => fault.endsWith('follows no call')) &&
        run.turns.slice(0, turn + 1).some(answersSeveral),
    )
    .map(({ turn }) => ({ turn, rules: [], checks: ['valid-request'] }));
}
