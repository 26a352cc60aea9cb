import type { Located } from '../../harness/compare/difference.ts';
import { toolOf } from '../../harness/core/outline.ts';
import type { Cause, Occurrence } from '../../harness/known/cause.ts';
import { bothDeclare, isLaunched, sameData } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.flatMap(({ pairs, only }) =>
      pairs.flatMap((call): Occurrence[] => {
        const { kind, name, author, node, outside } = call.js;
        const usesNodeTool =
          kind === 'call' &&
          (isLaunched(view.traces.js, author)
            ? pairs.some(({ js }) => js.branch.includes(`${name}@${call.js.call}`))
            : bothDeclare(view, (outline) => toolOf(outline, name, author)?.kind === 'node'));
        if (outside || !usesNodeTool || nodeNames(node).at(-1) !== author) return [];
        const inTool = pairs.filter(({ js }) => js.branch.includes(`${name}@${call.js.call}`));
        const isMisfiled = ({ kind: what, about }: Located) =>
          inTool.some(
            ({ py, js }) =>
              js === about.steps?.candidate &&
              (what === 'node'
                ? nodeNames(js.node).at(-1) === author
                : what === 'author'
                  ? js.author === nodeNames(py.node).at(-1)
                  : what === 'output value' && sameData(py.value, js.value)),
          );
        const later = only.py.find(
          (step) => !step.outside && step.event > call.py.event && !nodeNames(step.node).includes(author),
        );
        const after = pairs.findLast(({ js }) => !js.outside && js.author === author);
        return [
          { affects: 'value', explains: [isMisfiled] },
          ...(later ? [{ affects: 'branch' as const, explains: [later], after }] : []),
        ];
      }),
    ),
};
