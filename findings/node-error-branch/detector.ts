import { isOnOrAbove } from '../../harness/core/position.ts';
import { type Recogniser, set } from '../../harness/known/recogniser.ts';
import type { Step } from '../../harness/trace/trace.ts';

const isNodeError = ({ kind, node }: Step): boolean => kind === 'error' && node !== '';

export const recogniser: Recogniser = {
  edits: ({ turns }) =>
    turns.flatMap(({ only, pairs }) =>
      [...only.js, ...pairs.map((pair) => pair.js)].filter(isNodeError).flatMap((js) => {
        const py =
          pairs.find((pair) => pair.js === js)?.py ??
          only.py.find((each) => isNodeError(each) && each.node === js.node && each.outside === js.outside);
        return py && py.branch !== js.branch && isOnOrAbove(js.branch, py.branch)
          ? set(js, { branch: py.branch, position: { ...js.position, branch: py.position.branch } })
          : [];
      }),
    ),
};
