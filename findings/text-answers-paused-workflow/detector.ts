import { FRAMEWORK_CALLS } from '../../harness/core/framework-calls.ts';
import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps, pendingBefore, typedIn } from '../../harness/known/evidence.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    turns.flatMap((turn): Occurrence[] => {
      const typed = typedIn(turn);
      const [pause, ...others] = pendingBefore(traces.js, turn.index);
      if (!typed || !pause || others.length > 0 || pause.node === '' || !FRAMEWORK_CALLS.has(pause.name)) return [];
      // adk-python begins again, and so does what adk-js, which takes up after the paused node, leaves out.
      const [first] = agentSteps(turn.py);
      const beginsAgain =
        (first &&
          !turn.pairs.some(
            ({ py, js }) => py === first && js === agentSteps(turn.js)[0] && sameJson(py.value, js.value),
          )) ||
        onlyRequests.py.some((request) => request.turn === turn.index);
      // Under a node tool, adk-python hands the text to the model, and only adk-js goes on below the call.
      const goesOnAlone =
        pause.branch !== '' &&
        turn.only.js.some(({ branch }) => branch === pause.branch) &&
        !turn.py.steps.some(({ branch }) => branch === pause.branch);
      return beginsAgain || goesOnAlone
        ? [{ affects: 'branch', explains: first && beginsAgain ? [first] : [], after: typed, altersInput: true }]
        : [];
    }),
};
