import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

function wraps(js: Step, py: Step): boolean {
  const names = nodeNames(py.node);
  return (
    py.kind === 'error' &&
    errorTextOf(js) === `Dynamic node ${names.at(-1)} failed: ${errorTextOf(py)}` &&
    sameJson(nodeNames(js.node), names.slice(0, -1))
  );
}

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only }) =>
      only.js.flatMap((js): Occurrence[] => {
        const wrapped = js.kind === 'error' ? only.py.filter((py) => wraps(js, py)) : [];
        return wrapped.length > 0 ? [{ affects: 'value', explains: [js, ...wrapped] }] : [];
      }),
    ),
};
