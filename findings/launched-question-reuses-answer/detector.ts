import { INPUT_CALL } from '../../harness/core/framework-calls.ts';
import { memberOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { answersIn, callOf, savedSteps } from '../../harness/known/evidence.ts';
import { nodeNames, withoutRunNumbers } from '../../harness/trace/node-path.ts';
import type { Step, Trace } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns, traces }) =>
    turns.flatMap((turn) => {
      const answered = answersIn(turn).flatMap(({ py }) => callOf(traces.py, py) ?? []);
      const asksAgain = ({ name, call, node }: Step) =>
        name === INPUT_CALL &&
        isLaunchedNode(traces.py, node) &&
        answered.some((first) => first.call === call && withoutRunNumbers(first.node) === withoutRunNumbers(node));
      return savedSteps(turn.py)
        .filter(asksAgain)
        .flatMap((question): Occurrence[] => {
          const given = turn.only.js.filter(({ kind, node }) => kind === 'output' && node === question.node);
          return given.length > 0 ? [{ affects: 'branch', explains: [question, ...given], altersInput: true }] : [];
        });
    }),
};

const isLaunchedNode = ({ outline }: Trace, node: string): boolean =>
  nodeNames(node)
    .slice(0, -1)
    .some((name) => memberOf(outline, name)?.kind === 'function');
