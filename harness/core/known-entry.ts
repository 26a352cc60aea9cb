import type { Json } from './json.ts';
import type { Language } from './sides.ts';

export const STATUSES = ['bug', 'intended', 'gap'] as const;
export type Status = (typeof STATUSES)[number];

/** `py` and `js` name the sides of a mixed pair; `older` and `newer` those of one language. */
export const PIN_SIDES = ['py', 'js', 'older', 'newer'] as const;
export type PinSide = (typeof PIN_SIDES)[number];

/**
 * One exact difference in one case. A side that has no value there is left out. A failed expectation has no values,
 * and names the runtime that fails it.
 */
export type Pin = { case: string; path: string; runtime?: Language } & Partial<Record<PinSide, Json>>;

export interface KnownEntry {
  id: string;
  title: string;
  status: Status;
  /** An entry without a reason excuses nothing. */
  reason?: string;
  link?: string;
  /** Where the behaviour arises in each runtime's source. */
  where?: Partial<Record<PinSide, string>>;
  /** The two runtimes that it was seen on, such as `py@2.17.1`. */
  versions: [string, string];
  /** Set when the recogniser of the same id finds it. */
  recognised?: boolean;
  /** Set when it covers the turns that end in `missing feature: <feature>`. */
  feature?: string;
  pins: Pin[];
  /** Whether the suite being run holds this entry, as opposed to borrowing it from the bundled file. */
  owned: boolean;
}

export interface KnownRevision {
  /** The new pins of entries that stay. */
  pins: Map<string, Pin[]>;
  removed: string[];
  added: KnownEntry[];
}
