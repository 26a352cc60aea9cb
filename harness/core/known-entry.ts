import type { Json } from './json.ts';
import type { Language } from './sides.ts';

export const STATUSES = ['bug', 'intended', 'gap', 'undecided'] as const;
export type Status = (typeof STATUSES)[number];

/**
 * `high`: a guarded action runs or is skipped, data is lost or leaked, or a run fails. `medium`: the model or a client
 * sees something else. `low`: shape only.
 */
export const HARMS = ['high', 'medium', 'low'] as const;
export type Harm = (typeof HARMS)[number];

/** `py` and `js` name the sides of a mixed pair; `older` and `newer` those of one language. */
export const PIN_SIDES = ['py', 'js', 'older', 'newer'] as const;
export type PinSide = (typeof PIN_SIDES)[number];

/**
 * One exact difference in one case, or without `case` in every case and turn. A side that has no value there is left out. A failed expectation has no values,
 * and names the runtime that fails it.
 */
export type Pin = { case?: string; path: string; runtime?: Language } & Partial<Record<PinSide, Json>>;

export interface KnownEntry {
  id: string;
  title: string;
  status: Status;
  /** An entry without a reason excuses nothing. */
  reason?: string;
  /** The evidence for the status. */
  basis?: string;
  /** Where a fix has been merged that the runtime in `versions` does not have yet. */
  upstreamFix?: string;
  harm?: Harm;
  topics?: string[];
  /** What a team can do about it. */
  workaround?: string;
  link?: string;
  /** Where the behaviour arises in each runtime's source. */
  where?: Partial<Record<PinSide, string>>;
  /** The two runtimes that it was seen on, such as `py@2.17.1`. */
  versions: [string, string];
  /** Set when it excuses what the recogniser of the same id finds. */
  recognised?: boolean;
  /** Set when it covers what comes of `missing feature: <feature>`. */
  feature?: string;
  /** Set for a race, which is not gone when a run does not show it. */
  intermittent?: boolean;
  pins: Pin[];
  /** Whether the suite being run holds this entry, as opposed to borrowing a bundled one. */
  owned: boolean;
  /** Set for the bundled suite's own entries, whose causes are accepted only value by value. */
  pinsEverything?: boolean;
  /** Why the suite's parity.yaml accepts this cause wherever it occurs. */
  acceptedBecause?: string;
  /** By their ids, why single cases accept it. */
  acceptedIn?: Record<string, string>;
}

export interface KnownRevision {
  /** The new pins of entries that stay. */
  pins: Map<string, Pin[]>;
  removed: string[];
  added: KnownEntry[];
}
