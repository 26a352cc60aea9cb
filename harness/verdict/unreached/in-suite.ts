import { byText, groupBy, uniqueBy } from '../../core/lists.ts';
import type { VotedCase } from '../results.ts';
import { keyOf, type Unreached } from './parts.ts';

type Covering = Pick<VotedCase, 'pair' | 'coverage'>;

/**
 * For each pair of agents, what none of its cases reached. Absent when no case can say. `suitePairs` has the pair's id
 * for each case of the suite, run or not.
 */
export function unreachedBy(voted: Covering[], earlier: Covering[], suitePairs: string[]): Unreached[] | undefined {
  const cases = [...voted, ...earlier].flatMap(({ pair, coverage }, index) =>
    pair && coverage ? [{ pair, ...coverage, isEarlier: index >= voted.length }] : [],
  );
  if (cases.length === 0) return undefined;
  return [...groupBy(cases, ({ pair }) => pair.id).values()]
    .map((group): Unreached => {
      // An agent may be built from a case's variables, so not every case need know every part.
      const reached = new Set(group.flatMap((each) => each.reached).map(keyOf));
      const parts = group.flatMap((each) => each.unreached).filter((part) => !reached.has(keyOf(part)));
      const [{ pair, isEarlier }] = group;
      const withoutResult = suitePairs.filter((id) => id === pair.id).length - group.length;
      return {
        pair,
        parts: uniqueBy(parts, keyOf),
        ...(isEarlier && { earlier: true }),
        ...(withoutResult > 0 && { withoutResult }),
      };
    })
    .filter(({ parts }) => parts.length > 0)
    .sort((a, b) => byText(a.pair.name, b.pair.name) || byText(a.pair.id, b.pair.id));
}
