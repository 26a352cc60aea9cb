import type { Located } from '../../harness/compare/difference.ts';
import type { Cause } from '../../harness/known/cause.ts';

export const cause: Cause = {
  occurrences({ traces, turns }) {
    const after = traces.py.handover?.after ?? 0;
    const stored = turns
      .slice(0, after)
      .flatMap(({ pairs }) => pairs.filter(({ py }) => py.kind === 'artifact').map(({ py }) => py.name));
    const countOf = (name: string) => stored.filter((each) => each === name).length;
    const renumbered = turns
      .slice(after)
      .flatMap(({ pairs }) => pairs)
      .filter(
        ({ py, js }) =>
          py.kind === 'artifact' &&
          countOf(py.name) > 0 &&
          Math.abs(Number(py.value) - Number(js.value)) === countOf(py.name),
      );
    const isUnlisted = ({ kind, turn = 0, reference, candidate }: Located) =>
      kind === 'result value' && turn >= after && stored.some((name) => (reference === name) !== (candidate === name));
    return [{ affects: 'value', explains: [...renumbered.map(({ py }) => py), isUnlisted] }];
  },
};
