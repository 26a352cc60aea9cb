import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps } from '../../harness/known/evidence.ts';
import { raisedInTools } from '../../harness/known/raised-in-tools.ts';
import type { View } from '../../harness/known/view.ts';
import { errorInResult } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...refusedArguments(view),
    // A tool that throws looks like one that returns nothing, so only its source can tell.
    ...raisedInTools(view, (tool) => toolOf(view.traces.py.outline, tool)?.longRunning === true),
  ],
};

const refusedArguments = ({ turns }: View): Occurrence[] =>
  turns.flatMap(({ py, js, pairs }) =>
    pairs.flatMap((call): Occurrence[] => {
      if (!call.js.longRunning || agentSteps(js).some((step) => step.kind === 'result' && step.call === call.js.call))
        return [];
      const refusal = agentSteps(py).find(
        (step) => step.call === call.py.call && errorInResult(step).startsWith('Invoking `'),
      );
      return refusal ? [{ affects: 'branch', explains: [refusal] }] : [];
    }),
  );
