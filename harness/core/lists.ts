export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

/** The first item of each key, in order. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** Returns a function that says how often it has seen a key before. */
export function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
}

/** Orders by code point, so that the result does not depend on the machine's locale. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const escapeRegExp = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The unbroken row of items that fit, around one of them. */
export function rowAround<Item>(item: Item, items: Item[], fits: (each: Item) => boolean): Item[] {
  const at = items.indexOf(item);
  const end = items.findIndex((each, index) => index >= at && !fits(each));
  return items.slice(items.slice(0, at).findLastIndex((each) => !fits(each)) + 1, end < 0 ? undefined : end);
}
