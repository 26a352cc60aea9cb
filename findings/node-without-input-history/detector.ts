import { TRANSFER_TOOL } from '../../harness/core/framework-calls.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { beginningElsewhere } from '../../harness/known/current-turn.ts';
import { bothDeclare, isNode, savedSteps, typedIn } from '../../harness/known/evidence.ts';
import { isFiller } from '../../harness/trace/framework.ts';

export const cause: Cause = {
  occurrences: (view) =>
    beginningElsewhere(view, ({ py, js, agent, opening }) => {
      if (!bothDeclare(view, (outline) => isNode(outline, agent))) return false;
      if (opening.some(({ name }) => name === TRANSFER_TOOL)) return false;
      // adk-js saves a node's input as a message from the user, just before the node's own steps.
      const before = savedSteps(view.asRecorded.js.turns[js.turn] ?? { steps: [] }).findLast(
        ({ author, position, role, kind }) =>
          position.step < js.position.step && author !== agent && (role || kind === 'empty'),
      );
      if (view.traces.js.hasSession && (!before || (before.author === 'user' && before.kind !== 'empty'))) return false;
      // While streaming, the turn may begin at the answer to another agent's extra request, which is not traced.
      if (opening.length === 0) return js.streaming && before?.author !== 'user';
      // Any other text at the head of adk-python's history is an input after all.
      const [first] = py.history;
      const typed = view.turns.flatMap((each) => typedIn(each)?.py.value ?? []);
      return first && !first.speaker && (view.turns.length === 0 || typed.includes(first.value) || isFiller(first));
    }),
};
