import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, isNode, savedSteps, typedIn } from '../../harness/known/evidence.ts';
import { isFiller } from '../../harness/trace/framework.ts';
import type { HistoryItem, RequestTrace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.requests.flatMap(({ py, js, only, pairs }): Occurrence[] => {
      const turn = view.asRecorded.js.turns[js.turn];
      if (!turn || !bothDeclare(view, (outline) => isNode(outline, js.agent ?? ''))) return [];
      // adk-js saves a node's input as a message from the user, just before the node's own steps.
      const before = savedSteps(turn).findLast(
        ({ author, position, role, kind }) =>
          position.step < js.position.step && author !== js.agent && (role || kind === 'empty'),
      );
      // adk-js passes on another agent's thought without a name.
      const first = js.history.find(({ kind }) => kind !== 'thought');
      // While streaming, the turn is taken to begin at the other agent's closing event, which holds nothing.
      if (!first && js.streaming && before && before.author !== 'user')
        return [{ affects: 'value', explains: only.py.filter(({ role }) => role === 'user').slice(0, 1) }];
      if (
        (view.traces.js.hasSession && (!before || (before.author === 'user' && before.kind !== 'empty'))) ||
        first?.speaker === undefined ||
        py.history[0]?.speaker !== undefined
      )
        return [];
      // Any other text at the head of adk-python's history is an input after all.
      const typed = view.turns.flatMap((each) => typedIn(each)?.py.value ?? []);
      if (view.turns.length > 0 && !typed.includes(py.history[0]?.value ?? '') && !isFiller(py.history[0] ?? first))
        return [];
      const isLead = (request: RequestTrace) => (item: HistoryItem) =>
        request.history.slice(0, request.history.indexOf(item)).every(({ role }) => role !== 'model') &&
        item.role === 'user';
      const swapped = pairs.filter((pair) => pair.js === first).map((pair) => pair.py);
      return [
        { affects: 'value', explains: [...only.py.filter(isLead(py)), ...only.js.filter(isLead(js)), ...swapped] },
      ];
    }),
};
