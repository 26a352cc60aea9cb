import fc from 'fast-check';
import { digestOf } from '../core/digest.ts';

const STEPS = 10_000;

/** Choices that depend on their seed alone. */
export class Dice {
  private readonly draw: fc.GeneratorValue;

  constructor(...seed: (string | number)[]) {
    const number = Number.parseInt(digestOf(seed.join('\0'), 7), 16);
    [this.draw] = fc.sample(fc.gen(), { seed: number, numRuns: 1, unbiased: true }) as [fc.GeneratorValue];
  }

  between(min: number, max: number): number {
    return min + this.draw(fc.nat, max - min);
  }

  chance(share: number): boolean {
    return this.draw(fc.nat, STEPS - 1) < share * STEPS;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** A key, as often as its whole number says. */
  weighted<Key extends string>(weights: Partial<Record<Key, number>>): Key {
    return this.pick(
      Object.entries<number | undefined>(weights).flatMap(([key, weight = 0]) => Array(weight).fill(key)),
    );
  }

  /** Distinct items, or all if there are too few. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const length = Math.min(count, items.length);
    return this.draw(fc.shuffledSubarray<Item>, [...items], { minLength: length, maxLength: length });
  }

  /** A text that the whole pattern matches. Absent where it uses what cannot be generated, such as a look-ahead. */
  matching(pattern: string): string | undefined {
    const inner = pattern
      .replace(/^\^/, '')
      .replace(/\$$/, '')
      .replaceAll(/\(\?P?<\w+>/g, '(');
    try {
      return this.draw(fc.stringMatching, new RegExp(`^(?:${inner})$`));
    } catch {
      return undefined;
    }
  }

  times<Item>(min: number, max: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.between(min, max) }, (_, index) => make(index));
  }
}
