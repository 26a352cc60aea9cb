import { sameJson } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, turnAfterHandover } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences(view) {
    const turn = view.turns[turnAfterHandover(view, 'py') ?? -1];
    const answer = turn && answersIn(turn).at(-1);
    const call = answer && callOf(view.traces.py, answer.py);
    const kinds = nodeNames(call?.node ?? '').map((name) => memberOf(view.traces.py.outline, name)?.kind);
    if (!turn || !kinds.some((kind) => kind === 'workflow' || kind === 'function')) return [];
    const earlier = view.traces.js.turns.slice(0, turn.index).flatMap(agentSteps);
    const repeated = turn.only.js.filter((step) =>
      earlier.some(
        ({ node, kind, name }) =>
          sameJson(nodeNames(node), nodeNames(step.node)) && kind === step.kind && name === step.name,
      ),
    );
    return repeated.length > 0 ? [{ affects: 'run', explains: repeated, after: answer, altersInput: true }] : [];
  },
};
