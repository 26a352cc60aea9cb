import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, isNode } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.steps.flatMap(({ py, js }): Occurrence[] => {
      if (js.branch === '' || !py.branch.startsWith(`${js.branch}.`) || !sameJson(py.value, js.value)) return [];
      const lost = py.branch
        .slice(js.branch.length + 1)
        .split('.')
        .map((segment) => segment.replace(/@\d+$/, ''));
      const areInGraph = bothDeclare(view, (outline) => lost.every((name) => isNode(outline, name)));
      return areInGraph ? [{ affects: 'value', explains: [py, js] }] : [];
    }),
};
