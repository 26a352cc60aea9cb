import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, failureWith, savedSteps } from '../../harness/known/evidence.ts';
import { wordsOfFailure } from '../../harness/known/forks/unexplained/failure.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: ({ begun, turns, traces }) =>
    begun.flatMap(({ py, js, index }) =>
      savedSteps(js).flatMap((call): Occurrence[] => {
        if (!call.longRunning || agentSteps(js).some((step) => step.kind === 'result' && step.call === call.call))
          return [];
        const pair = turns.find((turn) => turn.index === index)?.pairs.find((each) => each.js === call);
        const refusal = agentSteps(py).find(
          (step) => step.call === pair?.py.call && errorInResult(step).startsWith('Invoking `'),
        );
        if (pair && refusal) return [{ affects: 'branch', explains: [refusal] }];
        // A tool that throws looks like one that returns nothing, so only its source can tell.
        const literals = toolOf(traces.js.outline, call.name, call.author)?.literals ?? [];
        const raised = failureWith(py, (text) =>
          literals.some((literal) => literal.length > 5 && wordsOfFailure(text).startsWith(literal)),
        );
        return raised.length > 0 ? [{ affects: 'run', explains: raised }] : [];
      }),
    ),
};
