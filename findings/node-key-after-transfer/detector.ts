import { sameJson } from '../../harness/core/json.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { bothMembers, eventWith } from '../../harness/known/evidence.ts';
import { nodeNames } from '../../harness/trace/node-path.ts';
import { isStateWrite } from '../../harness/trace/steps.ts';

export const cause: Cause = {
  occurrences: (view) =>
    view.turns.map(({ only, py }) => ({
      affects: 'value',
      explains: only.py.filter((write) => {
        const node = nodeNames(write.node).at(-1);
        const isOutput =
          isStateWrite(write) &&
          eventWith(py, write).some(({ kind, value }) => kind === 'output' && sameJson(value, write.value));
        return (
          isOutput && node !== write.author && bothMembers(view, node, ({ outputKey }) => outputKey === write.name)
        );
      }),
    })),
};
