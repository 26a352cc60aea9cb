import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { RULES_OF_A_RESUMED_TOOL } from '../../harness/known/credentials.ts';
import { agentSteps, failureWith } from '../../harness/known/evidence.ts';
import { failedTurns } from '../../harness/known/refusal.ts';

const MISMATCH = /for state validation: State mismatch/;

export const cause: Cause = {
  occurrences: ({ begun }) =>
    begun.flatMap(({ py, js }): Occurrence[] => {
      const failure = failureWith(js, MISMATCH);
      // Where adk-python resumes the tool, the state was right and the port has lost it.
      const isIgnored = py.outcome === 'completed' && agentSteps(py)[0]?.kind !== 'result';
      return failure.length > 0 && isIgnored ? [{ affects: 'run', explains: failure }] : [];
    }),
  symptoms: failedTurns('js', MISMATCH, RULES_OF_A_RESUMED_TOOL),
};
