import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Symptom } from '../../harness/known/cause.ts';
import { agentSteps, savedSteps } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  symptoms: ({ turns, outline }) =>
    turns.flatMap((each, turn) =>
      savedSteps(each).flatMap(({ kind, name, author, call, longRunning }): Symptom[] => {
        const tool = kind === 'call' && longRunning ? toolOf(outline, name, author) : undefined;
        const hasResult = agentSteps(each).some((step) => step.kind === 'result' && step.call === call);
        return tool?.usesState && !hasResult ? [{ turn, rules: ['state'], keys: tool.literals }] : [];
      }),
    ),
};
