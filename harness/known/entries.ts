import type { Difference } from '../compare/difference.ts';
import { asText, sameJson, valueAt } from '../core/json.ts';
import type { KnownEntry, Pin } from '../core/known-entry.ts';
import { groupBy } from '../core/lists.ts';
import { type Both, type RuntimeVersion, SIDES } from '../core/sides.ts';
import { creditOf } from './forks/fork.ts';
import { pairingOf, pinSidesOf } from './pairing.ts';

export interface Match {
  entry: KnownEntry;
  pin?: Pin;
  /** Whether the entry excuses the difference, and does not only name it. */
  excuses: boolean;
  /** Why the suite or the case accepts it. */
  acceptedBecause?: string;
}

/** The entry that names a difference in any case: its gap, its cause, or what a recogniser found. */
export function generalMatchFor(
  { missingFeature, recognised, cause }: Difference,
  entries: KnownEntry[],
  caseId?: string,
): Match | undefined {
  const gap = missingFeature === undefined ? undefined : entries.find(({ feature }) => feature === missingFeature);
  const entry = gap ?? entries.find(({ id }) => id === (recognised ?? cause));
  if (!entry) return undefined;
  const byDefault = gap ? !gap.pinsEverything : recognised !== undefined && entry.recognised === true;
  const acceptedBecause = reasonToAccept(entry, caseId);
  return { entry, acceptedBecause, excuses: (byDefault && hasReason(entry)) || acceptedBecause !== undefined };
}

const reasonToAccept = ({ acceptedBecause, acceptedIn }: KnownEntry, caseId = ''): string | undefined =>
  asText(valueAt(acceptedIn, [caseId])) || acceptedBecause;

/** A pin without a case holds wherever in a run its path recurs. */
const anywhere = ({ case: _, path, ...values }: Pin): Pin => ({
  ...values,
  path: path
    .replace(/\/turns\/(\d+|\*)/, '')
    .replace(/^\/requests\/(\d+|\*)/, '/requests')
    .replaceAll(/#\d+(?=\/|$)/g, ''),
});

export const hasReason = ({ reason }: Pick<KnownEntry, 'reason'>): boolean => Boolean(reason?.trim());

/** The same case and path, with a value on the same sides. */
export function samePlace(a: Pin, b: Pin): boolean {
  const place = (pin: Pin) => [pin.case, pin.path, pin.runtime, Object.keys(pin).sort()];
  return sameJson(place(a), place(b));
}

/** Once a runtime has a feature, another cause can give the very values that were pinned for the gap. */
const outlives = ({ id, feature, pinsEverything }: KnownEntry, { cause = id, missingFeature }: Difference): boolean =>
  Boolean(pinsEverything && feature) && !missingFeature && cause !== id;

interface PinOfEntry {
  entry: KnownEntry;
  pin: Pin;
}

/** The known differences, as they bear on one pair of runtimes. */
export class KnownEntries {
  private readonly pinsByCase: Map<string | undefined, PinOfEntry[]>;

  constructor(
    readonly entries: KnownEntry[],
    private readonly runtimes: Both<RuntimeVersion> & { mode?: string },
  ) {
    const pins = entries.flatMap((entry) =>
      entry.pins.filter((pin) => this.pinApplies(entry, pin)).map((pin) => ({ entry, pin })),
    );
    this.pinsByCase = groupBy(pins, ({ pin }) => pin.case);
  }

  /** A pin comes first, so that one which was written before its cause had a name stays in use. */
  match(caseId: string, difference: Difference): Match | undefined {
    const pinned = this.pinFor(caseId, difference);
    const general = generalMatchFor(difference, this.entries, caseId);
    if (!pinned) return general;
    const acceptedBecause = reasonToAccept(pinned.entry, caseId);
    const excuses = hasReason(pinned.entry) || acceptedBecause !== undefined;
    return !excuses && general?.excuses ? { ...general, pin: pinned.pin } : { ...pinned, excuses, acceptedBecause };
  }

  /** A failed check has no value of its own. Where it follows a fork that the suite has pinned, it is covered too. */
  matchIn({ id, differences }: { id: string; differences: Difference[] }, difference: Difference): Match | undefined {
    const own = this.match(id, difference);
    if (!difference.check || !difference.follows || own?.excuses || own?.entry.pinsEverything) return own;
    const forks = differences.filter((each) => !each.side && sameJson(creditOf(each), creditOf(difference)));
    const matches = forks.map((each) => this.match(id, each));
    return matches[0] && matches.every((each) => each?.excuses) ? { entry: matches[0].entry, excuses: true } : own;
  }

  pinFor(caseId: string, difference: Difference): PinOfEntry | undefined {
    const [pins, everywhere = []] = [this.pinsOf(caseId), this.pinsByCase.get(undefined)];
    if (pins.length + everywhere.length === 0) return undefined;
    const wanted = this.pinOf(caseId, difference);
    // Pinned values are the script's. With a live model they differ, so only their place can be held against it.
    const same = this.runtimes.mode === 'live' ? samePlace : sameJson;
    return (
      pins.find(({ entry, pin }) => pin.path === wanted.path && same(pin, wanted) && !outlives(entry, difference)) ??
      everywhere.find(({ pin }) => same(anywhere(pin), anywhere(wanted)))
    );
  }

  pinsOf(caseId: string): PinOfEntry[] {
    return this.pinsByCase.get(caseId) ?? [];
  }

  /** A failed expectation is pinned by its rule and runtime, and any other difference by both values. */
  pinOf(caseId: string, { path, side, reference, candidate }: Difference): Pin {
    if (side) return { case: caseId, path, runtime: this.runtimes[side].runtime };
    const keys = pinSidesOf(this.runtimes);
    const values = [
      [keys.reference, reference],
      [keys.candidate, candidate],
    ].filter(([, value]) => value !== undefined);
    return { case: caseId, path, ...Object.fromEntries(pairingOf(this.runtimes).reversed ? values.reverse() : values) };
  }

  /** The runtimes as an entry names them. */
  get versions(): [string, string] {
    const [first = '', second = ''] = SIDES.map(
      (side) => `${this.runtimes[side].runtime}@${this.runtimes[side].version}`,
    );
    return pairingOf(this.runtimes).reversed ? [second, first] : [first, second];
  }

  isForTheseLanguages(entry: KnownEntry): boolean {
    const languages = (versions: string[]) => versions.map((version) => version.slice(0, 2)).sort();
    return sameJson(languages(entry.versions), languages(this.versions));
  }

  isForTheseVersions(entry: KnownEntry): boolean {
    return sameJson(entry.versions.toSorted(), this.versions.toSorted());
  }

  private pinApplies(entry: KnownEntry, pin: Pin): boolean {
    return pin.runtime
      ? SIDES.some((side) => this.runtimes[side].runtime === pin.runtime)
      : this.isForTheseLanguages(entry);
  }
}
