import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

/** `launched` is the place of the launched node in the path of adk-python's error. */
function wraps(js: Step, py: Step, launched = -1): boolean {
  const names = nodeNames(py.node);
  const prefix = `Dynamic node ${names.at(launched)} failed: `;
  // Each runtime has its own words for a broken schema.
  const isSameError =
    errorTextOf(js) === prefix + errorTextOf(py) ||
    (errorTextOf(js).startsWith(`${prefix}[`) && /^\d+ validation errors? for /.test(errorTextOf(py)));
  // It passes through the nodes that were launched on the way, and is saved for the first.
  const above = nodeNames(js.node);
  return (
    py.kind === 'error' && isSameError && above.length < names.length && sameJson(above, names.slice(0, above.length))
  );
}

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ only, pairs }) =>
      only.js.flatMap((js): Occurrence[] => {
        const wrapped = js.kind === 'error' ? only.py.filter((py) => wraps(js, py)) : [];
        // A launched workflow has saved its node's error on both sides.
        const isRepeated = js.kind === 'error' && pairs.some(({ py }) => wraps(js, py, nodeNames(js.node).length));
        return wrapped.length > 0 || isRepeated ? [{ affects: 'value', explains: [js, ...wrapped] }] : [];
      }),
    ),
};
