import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, turnAfterHandover } from '../../harness/known/evidence.ts';
import type { View } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = { occurrences: (view) => [...restarts(view), ...oldAnswers(view)] };

const restarts = (view: View): Occurrence[] =>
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
          nodeNames(node).at(-1) === nodeNames(step.node).at(-1) && kind === step.kind && name === step.name,
      ),
    );
    // The first node is then handed the answer as its input.
    const asInput = turn.only.js.filter(
      (step) => step.author === 'user' && step.event > 0 && step.call === answer.js.call,
    );
    const asked = view.onlyRequests.js.filter(
      ({ turn: index, agent }) =>
        index === turn.index &&
        agent !== call.author &&
        earlier.some(({ kind, author }) => kind === 'output' && author === agent),
    );
    const explains = [...repeated, ...asInput, ...asked];
    return explains.length > 0 ? [{ affects: 'run', explains, after: answer, altersInput: true }] : [];
  });

/** Nor does it see that a run has ended, so it hands that run's answer to the next one's question. */
function oldAnswers(view: View): Occurrence[] {
  const index = turnAfterHandover(view, 'py') ?? view.turns.length;
  const asker = ({ node }: Step) => nodeNames(node).at(-1);
  const answered = view.turns
    .slice(0, index)
    .flatMap(answersIn)
    .flatMap(({ py }) => callOf(view.traces.py, py) ?? [])
    .map(asker);
  return view.turns.slice(index, index + 1).flatMap(({ only }) =>
    only.py
      .filter((step) => step.name === INPUT_CALL && answered.includes(asker(step)))
      .map(
        (question): Occurrence => ({
          affects: 'branch',
          explains: [question, ...only.js.filter((step) => step.kind === 'output' && asker(step) === asker(question))],
          altersInput: true,
        }),
      ),
  );
}
