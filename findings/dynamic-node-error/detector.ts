import { sameJson } from '../../harness/core/json.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { errorTextOf } from '../../harness/known/forks/gaps.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

function wraps(js: Step, py: Step): boolean {
  const names = nodeNames(py.node);
  const prefix = `Dynamic node ${names.at(-1)} failed: `;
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
    turns.flatMap(({ only }) =>
      only.js.flatMap((js): Occurrence[] => {
        const wrapped = js.kind === 'error' ? only.py.filter((py) => wraps(js, py)) : [];
        return wrapped.length > 0 ? [{ affects: 'value', explains: [js, ...wrapped] }] : [];
      }),
    ),
};
