import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, bothMembers, isNode } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ py, js, only, pairs }): Occurrence[] => {
      const agent = js.agent ?? '';
      const isTask = bothMembers(view, agent, ({ mode }) => mode === 'task');
      if (!isTask || !bothDeclare(view, (outline) => isNode(outline, agent))) return [];
      const quoted = only.js.filter(({ speaker }) => speaker !== undefined);
      const opensAsTurnDid = view.traces.js.turns.some(({ steps: [typed] }) => typed?.value === js.history[0]?.value);
      if ((quoted.length === 0 && !opensAsTurnDid) || py.history.some(({ speaker }) => speaker !== undefined))
        return [];
      const opening = [py.history[0], js.history[0]].filter((item) => item !== undefined);
      const swapped = pairs.filter((pair) => pair.py === py.history[0]).map((pair) => pair.js);
      return [{ affects: 'value', explains: [...opening, ...swapped, ...quoted] }];
    }),
};
