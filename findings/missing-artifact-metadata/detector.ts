import type { Located } from '../../harness/compare/difference.ts';
import type { Cause } from '../../harness/known/cause.ts';

const isLeftOut = ({ about, candidate }: Located): boolean =>
  about.pointer === '/@content/metadata' && candidate === undefined;

export const cause: Cause = {
  occurrences: ({ steps }) =>
    steps.some(({ py }) => py.kind === 'artifact') ? [{ affects: 'value', explains: [isLeftOut] }] : [],
};
