import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { within } from '../../harness/known/cause.ts';
import { jsLacks, reachesFor } from '../../harness/known/lacked-features.ts';

export const cause: Cause = {
  occurrences: (view) => [
    ...reachesFor(view, 'BuiltInPlanner|PlanReActPlanner'),
    ...view.requests.flatMap(({ py, js }): Occurrence[] => {
      const planner = memberOf(view.traces.py.outline, py.agent)?.planner;
      if (!planner || !jsLacks(view, planner)) return [];
      if (planner === 'BuiltInPlanner')
        return js.config.thinkingConfig === undefined
          ? [{ affects: 'value', explains: [within(py, '/config/thinkingConfig')] }]
          : [];
      // Other planners add to the instruction, and turn parts of the answer into thoughts.
      return py.instruction.text.startsWith(js.instruction.text)
        ? [{ affects: 'branch', explains: [within(py, '/instruction/text')], altersInput: true }]
        : [];
    }),
  ],
};
