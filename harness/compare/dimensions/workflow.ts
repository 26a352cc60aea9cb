import type { Both } from '../../core/sides.ts';
import type { Step } from '../../trace/trace.ts';
import { compareAttribute } from '../attributes.ts';
import type { Dimension } from '../dimension.ts';
import { withoutLabels } from '../labels.ts';

export const workflow: Dimension = {
  name: 'workflow',
  owns: ({ kind }) => kind === 'output' || kind === 'route',
  compare: (context) => [
    ...compareAttribute(context, { dimension: 'workflow', kind: 'node', perEvent: true, read: nodesOf }),
    ...compareAttribute(context, {
      dimension: 'workflow',
      kind: 'branch',
      perEvent: true,
      read: ({ reference, candidate }) => [reference.branch || undefined, candidate.branch || undefined],
    }),
  ],
};

function nodesOf({ reference, candidate }: Both<Step>): [string | undefined, string | undefined] | undefined {
  const onlyImplied = reference.nodeIsImplied && candidate.nodeIsImplied && !(reference.node && candidate.node);
  // Which call of a node tool a step belongs to is compared with its branch.
  return onlyImplied || withoutLabels(reference.node) === withoutLabels(candidate.node)
    ? undefined
    : [reference.node || undefined, candidate.node || undefined];
}
