import { uniqueBy } from '../../harness/core/lists.ts';
import type { Outline } from '../../harness/core/outline.ts';
import { memberOf, parentOf } from '../../harness/core/outline.ts';
import { areInLine } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { agentSteps } from '../../harness/known/evidence.ts';
import { nodeNames, withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step, Turn } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces: { py: run }, onlyRequests }) =>
    turns.flatMap(({ index, py, only }): Occurrence[] => {
      const waiting = waitingTasksIn(py, run.outline);
      const isHeld = ({ node, branch }: Step) =>
        waiting.some((task) => {
          const depth = nodeNames(task.node).length - 1;
          const sibling = nodeNames(node)[depth];
          // The first node of a branch starts together with the task.
          const hasToWait =
            withoutRunNumbers(branch).split('.').at(-1) !== sibling ||
            !memberOf(run.outline, parentOf(run.outline, task.author))?.startsBranchesAtOnce;
          return (
            hasToWait &&
            !areInLine(branch, task.branch) &&
            parentOf(run.outline, sibling ?? '') === parentOf(run.outline, task.author) &&
            !py.steps.some((step) => nodeNames(step.node)[depth] === sibling)
          );
        });
      const held = only.js.filter((step) => !step.outside && isHeld(step));
      const asked = onlyRequests.js.filter(
        ({ turn, agent }) => turn === index && held.some(({ author }) => author === agent),
      );
      return held.length > 0 ? [{ affects: 'branch', explains: [...held, ...asked], altersInput: true }] : [];
    }),
};

/** A step of each task node that has run in this turn and has not finished. */
const waitingTasksIn = (turn: Turn, outline: Outline | undefined): Step[] =>
  uniqueBy(agentSteps(turn), ({ node }) => node).filter(
    ({ author, node }) =>
      nodeNames(node).at(-1) === author &&
      memberOf(outline, author)?.mode === 'task' &&
      !turn.steps.some((step) => step.node === node && step.kind === 'result' && step.name === 'finish_task'),
  );
