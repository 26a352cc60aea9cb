import { asObject, sameJson } from '../../harness/core/json.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, bothMembers, eventWith, savedSteps } from '../../harness/known/evidence.ts';
import type { TurnView } from '../../harness/known/view.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap((turn) =>
      turn.only.py.flatMap((error): Occurrence[] => {
        const { only, pairs, py } = turn;
        if (error.kind !== 'error' || error.outside || error.node === '') return [];
        // A node that gives no output leaves no event when it succeeds, but the node that launched it goes on.
        const isRetried = pairs.some(
          ({ py: later }) =>
            later.event > error.event &&
            (later.node === error.node || (later.kind === 'output' && error.node.startsWith(`${later.node}/`))),
        );
        // An outline lacks the nodes that code launches.
        const isListed = bothMembers(view, nodeNames(error.node).at(-1), () => true);
        const declared = isListed
          ? bothDeclare(view, (outline) => nodeNames(error.node).some((name) => memberOf(outline, name)?.retries))
          : undefined;
        // One of the attempt's writes may have paired up with adk-js's, which must then be that of a later attempt.
        const attempt = eventWith(py, error).flatMap((step) => {
          const theirs = pairs.find((pair) => pair.py === step)?.js;
          const later = only.py.find(
            ({ node, event, name, value }) =>
              node === step.node && event > step.event && name === step.name && sameJson(value, theirs?.value),
          );
          return theirs ? (later ? [step, later] : []) : [step];
        });
        return (declared ?? isRetried) ? [{ affects: 'value', explains: attempt }, ...failedTask(turn, error)] : [];
      }),
    ),
};

/** Over A2A, adk-python fails the task for such an event if the root saved it, or no result follows on its branch. */
function failedTask({ py, pairs, only }: TurnView, error: Step): Occurrence[] {
  const reason = only.py.filter(
    ({ author, value }) => author === 'last-status' && value === asObject(error.value).message,
  );
  const state = pairs.filter(
    (pair) => pair.py.kind === 'task-state' && pair.py.value === 'failed' && pair.js.value !== 'failed',
  );
  // A later attempt may succeed without an event, and leave the run waiting for another node's question.
  const isWaiting =
    pairs.some((pair) => pair.py.longRunning && !pair.py.outside) &&
    savedSteps(py).filter(({ kind }) => kind === 'error').length === 1;
  const wentOn = isWaiting || savedSteps(py).some(({ kind, event }) => kind !== 'error' && event > error.event);
  const asked = only.js.filter(({ author, kind }) => author === 'last-status' && kind === 'call');
  return reason.length > 0 && wentOn
    ? [{ affects: 'value', explains: [...reason, ...state.map((pair) => pair.py), ...asked] }]
    : [];
}
