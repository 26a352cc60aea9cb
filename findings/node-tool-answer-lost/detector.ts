import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { memberOf, toolsAround } from '../../harness/core/outline.ts';
import { isNodeToolBranch } from '../../harness/core/position.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, requestsIn, savedSteps } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces, onlyRequests }) =>
    turns.flatMap((turn) =>
      answersIn(turn).flatMap((after): Occurrence[] => {
        const question = callOf(traces.js, after.js);
        const agent = nodeNames(question?.node ?? '').at(-1);
        if (
          question?.name !== INPUT_CALL ||
          !isNodeToolBranch(question.branch) ||
          memberOf(traces.js.outline, agent)?.kind !== 'llm'
        )
          return [];
        const again = turn.only.js.filter(
          ({ name, author, branch }) => name === INPUT_CALL && author === question.author && branch === question.branch,
        );
        // Nor does it find what the nodes before the question gave, and the script may have replies for them.
        const finished = traces.js.turns
          .slice(0, turn.index)
          .flatMap(savedSteps)
          .filter(({ kind, branch }) => kind === 'output' && branch === question.branch);
        const rerun = turn.only.js.filter(
          ({ author, branch }) => branch === question.branch && finished.some((each) => each.author === author),
        );
        const asked = onlyRequests.js.filter(
          (request) =>
            request.turn === turn.index &&
            toolsAround(traces.js.outline, request.agent).some((tool) => question.branch.includes(`${tool}@`)) &&
            !requestsIn(traces.py, turn.index).some((theirs) => theirs.agent === request.agent),
        );
        const explains = [...again, ...rerun, ...asked];
        return explains.length > 0
          ? [{ affects: 'branch', explains, after, altersInput: true, spansBranches: true }]
          : [];
      }),
    ),
};
