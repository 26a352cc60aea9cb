import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { savedSteps } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import type { Step } from '../../harness/trace/trace.ts';

export const cause: Cause = {
  occurrences: ({ turns }) =>
    turns.flatMap(({ pairs, only, js }): Occurrence[] => {
      const pathOf = ({ node }: Step) => nodeNames(node).join('/');
      const isInner = (step: Step) => nodeNames(step.node).length > 2;
      const ranOnce = (step: Step) =>
        savedSteps(js).filter((each) => each.kind === 'output' && pathOf(each) === pathOf(step)).length === 1;
      const again = only.py.find(
        (step) =>
          !step.outside &&
          /@(\d+|‹[^/]*›)\//.test(step.node) &&
          isInner(step) &&
          ranOnce(step) &&
          pairs.some(({ py }) => pathOf(py) === pathOf(step) && py.event < step.event),
      );
      return again ? [{ affects: 'branch', explains: [again], altersInput: true }] : [];
    }),
};
