import { diffArrays } from 'diff';
import { groupBy } from '../core/lists.ts';
import type { Both } from '../core/sides.ts';

/** An item of either side, with its counterpart if it has one. */
export type Row<Item> = Partial<Both<Item>>;

/** Items with equal keys may be paired. An item without a key is not. */
export type Key<Item> = (item: Item) => string | undefined;

export const isPair = <Item>(row: Row<Item>): row is Both<Item> =>
  row.reference !== undefined && row.candidate !== undefined;

export const pairsAmong = <Item>(rows: Row<Item>[]): Both<Item>[] => rows.filter(isPair);

// A sequence diff costs length × edits. Past this many edits, equal items are paired by occurrence in linear time.
const MAX_EDITS = 100;

/** Pairs items in order: by the first key, then within the gaps that it leaves by the next, looser one, and so on. */
export function pairInOrder<Item>(reference: Item[], candidate: Item[], [key, ...looser]: Key<Item>[]): Both<Item>[] {
  if (!key || reference.length === 0 || candidate.length === 0) return [];
  const pairs: Both<Item>[][] = [];
  let [nextLeft, nextRight] = [0, 0];
  for (const [left, right] of [
    ...commonPositions(reference.map(key), candidate.map(key)),
    [reference.length, candidate.length] as const,
  ]) {
    if (left > nextLeft && right > nextRight)
      pairs.push(pairInOrder(reference.slice(nextLeft, left), candidate.slice(nextRight, right), looser));
    if (left < reference.length)
      pairs.push([{ reference: reference[left] as Item, candidate: candidate[right] as Item }]);
    [nextLeft, nextRight] = [left + 1, right + 1];
  }
  return pairs.flat();
}

/** Adds pairs of the items that `pairs` leaves over, wherever they stand. */
export function pairLeftovers<Item>(
  reference: Item[],
  candidate: Item[],
  pairs: Both<Item>[],
  keys: Key<Item>[],
): Both<Item>[] {
  const all = [...pairs];
  const taken = new Set(pairs.flatMap((pair) => [pair.reference, pair.candidate]));
  let [left, right] = [reference, candidate];
  for (const key of keys) {
    [left, right] = [left.filter((item) => !taken.has(item)), right.filter((item) => !taken.has(item))];
    if (left.length === 0 || right.length === 0) break;
    const waiting = groupBy(right.toReversed(), key);
    waiting.delete(undefined);
    for (const item of left) {
      const partner = waiting.get(key(item))?.pop();
      if (partner === undefined) continue;
      all.push({ reference: item, candidate: partner });
      taken.add(item).add(partner);
    }
  }
  return all;
}

/** Lays pairs out in the reference's order. The candidate's own items follow the pair that precedes them. */
export function toRows<Item>(reference: Item[], candidate: Item[], pairs: Both<Item>[]): Row<Item>[] {
  const partnerOf = new Map(pairs.map((pair) => [pair.reference, pair.candidate]));
  const paired = new Set(partnerOf.values());
  let anchor: Item | undefined;
  const extras = groupBy(candidate, (item) => {
    if (!paired.has(item)) return anchor;
    anchor = item;
    return null;
  });
  const extrasAfter = (item: Item | undefined) => (extras.get(item) ?? []).map((extra) => ({ candidate: extra }));
  return [
    ...extrasAfter(undefined),
    ...reference.flatMap((item): Row<Item>[] => {
      const partner = partnerOf.get(item);
      return partner === undefined
        ? [{ reference: item }]
        : [{ reference: item, candidate: partner }, ...extrasAfter(partner)];
    }),
  ];
}

type Positions = readonly [number, number];
type Keyed = { key: string | undefined; position: number };

function commonPositions(left: (string | undefined)[], right: (string | undefined)[]): Positions[] {
  // Equal ends come first, so that one changed item among many equal ones stays in its place.
  const equal = (a: string | undefined, b: string | undefined) => a !== undefined && a === b;
  const shorter = Math.min(left.length, right.length);
  let [head, tail] = [0, 0];
  while (head < shorter && equal(left[head], right[head])) head++;
  while (head + tail < shorter && equal(left.at(-1 - tail), right.at(-1 - tail))) tail++;

  const middle = (keys: typeof left) =>
    keys.slice(head, keys.length - tail).map((key, index) => ({ key, position: head + index }));
  const shared = (items: Keyed[], others: Keyed[]) => {
    const present = new Set(others.map(({ key }) => key));
    return items.filter(({ key }) => key !== undefined && present.has(key));
  };
  const [a, b] = [middle(left), middle(right)];
  return [
    ...Array.from({ length: head }, (_, index): Positions => [index, index]),
    ...longestCommon(shared(a, b), shared(b, a)),
    ...Array.from({ length: tail }, (_, index): Positions => [left.length - tail + index, right.length - tail + index]),
  ];
}

function longestCommon(left: Keyed[], right: Keyed[]): Positions[] {
  if (left.length === 0) return [];
  const changes = diffArrays(left, right, { comparator: (a, b) => a.key === b.key, maxEditLength: MAX_EDITS });
  if (!changes) return byOccurrence(left, right);
  const positions: Positions[] = [];
  let [a, b] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (added) b += count;
    else if (removed) a += count;
    else
      for (let n = 0; n < count; n++) positions.push([(left[a++] as Keyed).position, (right[b++] as Keyed).position]);
  }
  return positions;
}

function byOccurrence(left: Keyed[], right: Keyed[]): Positions[] {
  let reached = -1;
  return pairLeftovers(left, right, [], [({ key }) => key]).flatMap(({ reference, candidate }): Positions[] => {
    if (candidate.position <= reached) return [];
    reached = candidate.position;
    return [[reference.position, reached]];
  });
}
