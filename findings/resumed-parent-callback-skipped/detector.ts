import { ancestorsOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, hasCallback } from '../../harness/known/evidence.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap((turn): Occurrence[] => {
      const { py: run } = view.traces;
      const parents = answersIn(turn).flatMap(({ py }) => ancestorsOf(run.outline, callOf(run, py)?.author ?? ''));
      if (!view.traces.js.outline?.app?.resumable || turn.js.steps.some(({ author }) => parents.includes(author)))
        return [];
      const steps = agentSteps(turn.py);
      const opening = steps.slice(
        0,
        Math.max(
          0,
          steps.findIndex(({ author }) => !parents.includes(author)),
        ),
      );
      const explains = opening.filter((step) => isStateWrite(step) && hasCallback(view, step.author, 'beforeAgent'));
      return [{ affects: 'value', explains }];
    }),
};
