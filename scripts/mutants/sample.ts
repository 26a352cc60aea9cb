import { digestOf } from '../../harness/core/digest.ts';
import { byText } from '../../harness/core/lists.ts';

/** Only the seed and the ids decide the order. A larger count, or one more exclusion, thus keeps the rest of a sample. */
export const draw = <Item extends { id: string }>(population: Item[], seed: string, count: number): Item[] =>
  population
    .map((item) => ({ item, rank: digestOf(`${seed}\0${item.id}`, 16) }))
    .sort((a, b) => byText(a.rank, b.rank))
    .slice(0, count)
    .map(({ item }) => item);

/** The first `count` of the draw that are not set aside, and those that were passed over on the way. */
export function drawObservable<Item extends { id: string }>(
  population: Item[],
  seed: string,
  count: number,
  setAside: ReadonlyMap<string, string>,
): { sample: Item[]; passedOver: Item[] } {
  const [sample, passedOver]: [Item[], Item[]] = [[], []];
  for (const item of draw(population, seed, count + setAside.size))
    if (sample.length < count) (setAside.has(item.id) ? passedOver : sample).push(item);
  return { sample, passedOver };
}
