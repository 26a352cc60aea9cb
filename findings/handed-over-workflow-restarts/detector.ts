import { sameJson } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, turnAfterHandover } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.slice(turnAfterHandover(view, 'py') ?? view.turns.length).flatMap((turn): Occurrence[] => {
      const answer = answersIn(turn).at(-1);
      const call = answer && callOf(view.traces.py, answer.py);
      const kinds = nodeNames(call?.node ?? '').map((name) => memberOf(view.traces.py.outline, name)?.kind);
      const isHandedOver = call && call.position.turn < (view.traces.py.handover?.after ?? 0);
      if (!isHandedOver || !kinds.some((kind) => kind === 'workflow' || kind === 'function')) return [];
      const earlier = view.traces.js.turns.slice(0, turn.index).flatMap(agentSteps);
      const [first] = agentSteps(turn.js);
      const isOtherStart = !turn.pairs.some(({ py, js }) => js === first && py === agentSteps(turn.py)[0]);
      const repeated = [...(first && isOtherStart ? [first] : []), ...turn.only.js].filter((step) =>
        earlier.some(
          ({ node, kind, name }) =>
            sameJson(nodeNames(node), nodeNames(step.node)) && kind === step.kind && name === step.name,
        ),
      );
      return repeated.length > 0 ? [{ affects: 'run', explains: repeated, after: answer, altersInput: true }] : [];
    }),
};
