import type { Located } from '../../harness/compare/difference.ts';
import type { Cause } from '../../harness/known/cause.ts';
import { turnAfterHandover } from '../../harness/known/evidence.ts';
import { isKnownLayout } from '../../harness/known/table-layouts.ts';

const isAltered = ({ kind, path, reference, candidate }: Located): boolean =>
  kind === 'table' && isKnownLayout(path, reference, candidate);

export const cause: Cause = {
  occurrences: (view) =>
    turnAfterHandover(view, 'py') === undefined ? [] : [{ affects: 'value', explains: [isAltered] }],
};
