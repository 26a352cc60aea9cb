import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { holds } from '../../harness/known/events.ts';
import { agentSteps, pendingBefore, typedIn } from '../../harness/known/evidence.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, asRecorded }) =>
    turns.flatMap((turn): Occurrence[] => {
      const typed = typedIn(turn);
      const [before = [], now = []] = [turn.index - 1, turn.index].map((index) =>
        asRecorded.js.turns.slice(index, index + 1).flatMap(agentSteps),
      );
      const isOfWorkflow = ({ author }: Step) => author === asRecorded.js.outline?.root;
      const repeats = (step: Step) =>
        isOfWorkflow(step) && before.some((each) => isOfWorkflow(each) && sameJson(each.value, step.value));
      // The nodes after the question may have given nothing, and then neither does any later turn.
      const since = asRecorded.js.turns.slice(0, turn.index).findLast((each) => agentSteps(each).length > 0);
      const wasAnswered = pendingBefore(asRecorded.js, turn.index).length === 0;
      const isSilent = now.length === 0 && wasAnswered && since?.steps.some(({ name }) => name === INPUT_CALL) === true;
      const isStuck = isSilent || (turn.index > 0 && holds(now, 'output') && now.every(repeats));
      return typed && isStuck
        ? [
            {
              affects: 'branch',
              explains: [...agentSteps(turn.js), ...agentSteps(turn.py).slice(0, 1)],
              after: typed,
              altersInput: true,
              spansBranches: true,
            },
          ]
        : [];
    }),
};
