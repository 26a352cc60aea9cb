import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Difference } from '../compare/difference.ts';
import type { Case } from '../core/case.ts';
import type { Observation } from '../core/observation.ts';
import type { Both } from '../core/sides.ts';
import { both, SIDES } from '../core/sides.ts';
import type { KnownEntries } from '../known/entries.ts';
import { mayBeVolatile } from '../verdict/repeats.ts';
import type { Problem, VotedCase } from '../verdict/results.ts';
import type { ObservedPair, Observer } from './observer.ts';
import { writeObservation } from './raw-files.ts';

/** Two coins that fall differently at first both keep their sides for this many runs once in a thousand times. */
const WHILE_NOTHING_VARIES = 6;
export const MOST_RUNS = 16;
const NEXT_SECOND_MS = 1100;

/** How many runs of each side it takes to judge a case, given what `count` of them showed. */
export function runsToJudge(
  { voted, varies }: { voted: VotedCase; varies: boolean },
  count: number,
  known?: KnownEntries,
): number {
  // Values that are just what a pin holds have been seen before, and so are not new in every run.
  const isOpen = (difference: Difference) => mayBeVolatile(difference) && !known?.pinFor(voted.id, difference);
  if (voted.differences.some(isOpen)) return Math.min(count * 2, varies ? MOST_RUNS : WHILE_NOTHING_VARIES);
  // Two different constants look like two new UUIDs.
  return voted.masked?.some(({ label }) => label.startsWith('‹UUID')) ? 2 : 1;
}

/** Whether the sides differ in a time, which may need a second to show that it moves. */
export const showsTime = ({ differences }: VotedCase): boolean =>
  differences
    .filter(mayBeVolatile)
    .some(({ reference, candidate }) => holdsSeconds(JSON.stringify([reference, candidate])));

export const holdsSeconds = (text: string): boolean => /\d:\d\d:\d\d|(?<!\d)[1-4]\d{9}(?!\d)/.test(text);

/** Further runs of a case, which do not vote. They are kept with one repeat's observations. */
export class Reruns {
  private readonly repeats: Both<Observation>[];
  private readonly holder: Both<Observation>;
  private readonly began = Date.now();

  constructor(
    private readonly testCase: Case,
    private readonly observer: Observer,
    pairs: (ObservedPair | Problem)[],
    holder: number,
  ) {
    this.repeats = pairs.flatMap((pair) => ('cause' in pair ? [] : [pair.observations]));
    this.holder = (pairs[holder] as ObservedPair).observations;
  }

  /** The repeats' runs and the further ones. */
  get runs(): Both<Observation[]> {
    return both((side) => [...this.repeats.map((pair) => pair[side]), ...(this.holder[side].reruns ?? [])]);
  }

  get count(): number {
    return this.runs.candidate.length;
  }

  /** Says whether it added any. All of them together get the time that one run may take. */
  async extendTo(count: number, inAnotherSecond: boolean): Promise<boolean> {
    const { timeoutSeconds, signal } = this.observer.execution;
    const elapsed = Date.now() - this.began;
    if (count <= this.count || elapsed > timeoutSeconds * 1000) return false;
    if (inAnotherSecond) await sleep(Math.max(0, NEXT_SECOND_MS - elapsed), undefined, { signal });
    const started = Array.from({ length: count - this.count }, () => this.observer.observePair(this.testCase));
    await Promise.allSettled(started);
    for (const { observations } of await Promise.all(started))
      for (const side of SIDES.filter((each) => !observations[each].saved))
        this.holder[side].reruns = [...(this.holder[side].reruns ?? []), observations[side]];
    return true;
  }

  keepIn(repeatFolder: string): void {
    for (const side of SIDES)
      if (this.holder[side].reruns) writeObservation(this.holder[side], join(repeatFolder, side));
  }
}
