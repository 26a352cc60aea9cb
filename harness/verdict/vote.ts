import type { Difference } from '../compare/difference.ts';
import { canonical } from '../core/json.ts';
import { groupBy, uniqueBy } from '../core/lists.ts';
import { SIDES } from '../core/sides.ts';
import type { VotedDifference } from './results.ts';

/** What makes two differences the same one in a vote or a finding: not their values or indices, but their direction. */
export function signatureOf(difference: Difference): string {
  const { dimension, severity, kind, subject, recognised } = difference;
  const direction =
    difference.side ??
    SIDES.filter((side) =>
      kind === 'outcome' ? difference[side] !== 'completed' : difference[side] !== undefined,
    ).join();
  return JSON.stringify([dimension, severity, kind, difference.check ?? subject, direction, recognised]);
}

const identityOf = ({ path, side, reference, candidate }: Difference): string =>
  canonical(side ? [path, side] : [path, reference, candidate]);

/** Carries the differences that a strict majority of the repeats show. */
export function vote(repeats: Difference[][]): { differences: VotedDifference[]; outvoted: VotedDifference[] } {
  const showings = repeats.flatMap((differences) => [...groupBy(differences, signatureOf)]);
  const differences: VotedDifference[] = [];
  const outvoted: VotedDifference[] = [];
  for (const entries of groupBy(showings, ([signature]) => signature).values()) {
    const variants = entries.map(([, variant]) => variant);
    const tallies = groupBy(
      variants.flatMap((variant) => uniqueBy(variant, identityOf)),
      identityOf,
    );
    if (variants.length * 2 > repeats.length) {
      // Values may vary between repeats. The commonest set stands for the difference, and the others stay visible.
      const [commonest = []] = [...groupBy(variants, (variant) => variant.map(identityOf).join()).values()].reduce(
        (a, b) => (b.length > a.length ? b : a),
      );
      for (const difference of commonest) {
        differences.push({ ...difference, votes: variants.length });
        tallies.delete(identityOf(difference));
      }
    }
    for (const same of tallies.values()) {
      const isMajority = same.length * 2 > repeats.length;
      (isMajority ? differences : outvoted).push({ ...same[0], votes: same.length });
    }
  }
  const position = new Map(
    repeats.toReversed().flatMap((repeat) => repeat.map((difference, index) => [difference.path, index] as const)),
  );
  return {
    differences: differences.sort((a, b) => (position.get(a.path) ?? 0) - (position.get(b.path) ?? 0)),
    outvoted,
  };
}
