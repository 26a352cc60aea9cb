import type { Recogniser } from '../../harness/known/recogniser.ts';
import { set } from '../../harness/known/recogniser.ts';
import { withoutCaller, withoutRunNumbers } from '../../harness/trace/node-path.ts';

export const recogniser: Recogniser = {
  edits: ({ steps }) =>
    steps.flatMap(({ py, js }) => {
      const inner = withoutCaller(py.node);
      if (inner === py.node || withoutRunNumbers(inner) !== withoutRunNumbers(js.node)) return [];
      // Only the caller is added, since run numbers are another finding.
      const [below = [], theirs = []] = [inner, js.node].map((node) => node.split('/').slice(1));
      const caller = py.node.split('/').slice(0, -below.length || undefined);
      return [set(js, { node: [...caller, ...theirs].join('/') })];
    }),
};
