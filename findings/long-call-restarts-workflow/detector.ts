import type { Located } from '../../harness/compare/difference.ts';
import { FRAMEWORK_CALLS } from '../../harness/core/framework-calls.ts';
import { sameJson, valueAt } from '../../harness/core/json.ts';
import { byPosition } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, answersIn, callOf, failureWith, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import { failedTurns, NO_SUCH_CALL } from '../../harness/known/refusal.ts';
import { forgottenByRestart } from '../../harness/known/restarted-nodes.ts';
import type { View } from '../../harness/known/view.ts';

export const cause: Cause = {
  symptoms: failedTurns('js', NO_SUCH_CALL),
  occurrences: (view) => [...restarts(view), ...forgottenByRestart(view, ({ name }) => !FRAMEWORK_CALLS.has(name))],
};

const restarts = ({ turns, traces, onlyRequests }: View): Occurrence[] =>
  turns.flatMap((turn): Occurrence[] => {
    const answer = answersIn(turn).at(-1);
    const call = answer && callOf(traces.js, answer.js);
    if (
      !answer ||
      !call ||
      call.node === '' ||
      call.position.turn < (traces.js.handover?.after ?? 0) ||
      FRAMEWORK_CALLS.has(call.name)
    )
      return [];
    const speakers = [
      ...agentSteps(turn.py).map(({ author }) => author),
      ...requestsIn(traces.py, turn.index).map(({ agent }) => agent),
    ];
    const failure = failureWith(turn.js, NO_SUCH_CALL);
    const asksAfresh = onlyRequests.js.some(({ turn: index, agent }) => index === turn.index && agent === call.author);
    // A resumable app of adk-python saves the finished nodes' outputs once more, so that only the rest shows their rerun.
    const finished = traces.js.turns
      .flatMap(savedSteps)
      .filter(({ kind, position }) => kind === 'output' && byPosition(position, call.position) < 0);
    const redone = turn.only.js.filter((step) => !step.outside && finished.some(({ node }) => node === step.node));
    // The first node is then handed the message with the answer, in place of the one that began the workflow.
    const isAnswerAsInput = ({ kind, turn: index, candidate }: Located) =>
      kind === 'output value' &&
      index === turn.index &&
      sameJson(valueAt(candidate, ['parts', 0, 'functionResponse', 'response']), answersIn(turn)[0]?.js.value);
    return speakers.length === 0 || speakers.includes(call.author) || asksAfresh
      ? [
          {
            affects: 'run',
            explains: [...failure, ...redone],
            after: answer,
            altersInput: true,
            spansBranches: true,
          },
          { affects: 'value', explains: [isAnswerAsInput] },
        ]
      : [];
  });
