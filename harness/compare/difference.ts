import type { Json } from '../core/json.ts';
import type { Position } from '../core/position.ts';
import type { Side } from '../core/sides.ts';
import type { HistoryItem, RequestTrace, Step } from '../trace/trace.ts';
import type { Row } from './sequence.ts';

export const DIMENSION_NAMES = [
  'outcome',
  'authors',
  'content',
  'tool-calls',
  'tool-results',
  'transfers',
  'confirmations',
  'widgets',
  'task-states',
  'state',
  'artifacts',
  'errors',
  'workflow',
  'signals',
  'service-requests',
  'responses',
  'tables',
  'model-requests',
  'expectation',
  'other',
] as const;
export type DimensionName = (typeof DIMENSION_NAMES)[number];

export interface Difference {
  dimension: DimensionName;
  severity: 'structural' | 'cosmetic';
  /** What differs, such as `call`, `call value` or `order`. */
  kind: string;
  /** The agent, tool or key that it concerns. */
  subject: string;
  path: string;
  turn?: number;
  /** On the reference, or on the only side that has it. */
  position?: Position;
  /** A side that has nothing at the path is left out. */
  reference?: Json;
  candidate?: Json;
  /** Helps a reader, but may vary from run to run, so it identifies nothing. */
  note?: string;
  /** For a failed expectation: the side that failed it, and what the case asked for. */
  side?: Side;
  expected?: Json;
  /** Set when that is no rule of the case, but one of the checks that every run gets. */
  check?: string;
  /** The recogniser that accounts for it. */
  recognised?: string;
  /** The named cause that it belongs to. */
  cause?: string;
  /** Set when that cause is a gap that the agent reported as `missing feature: NAME`. */
  missingFeature?: string;
  /** The fork that it belongs to, where no cause explains that. */
  unexplained?: { id: string; title: string };
  /** Set when it only comes of an earlier difference of the same finding. */
  follows?: boolean;
  /** On the first difference of a fork: how many steps the fork kept from being compared. */
  unverified?: number;
  /** For a recognised difference of several parts: those that are gone. */
  fixedParts?: string[];
}

/** The parts of the two traces that a difference is about. With none of them, it is about its turn. */
export interface About {
  steps?: Row<Step>;
  /** All steps of an event that one side lacks, or of two pairs that changed places. */
  group?: Step[];
  requests?: Row<RequestTrace>;
  items?: Row<HistoryItem>;
  /** A key of the final state. */
  key?: string;
  /** The place within the step's value, the request or the key. */
  pointer?: string;
}

/** A difference that still knows its traces. */
export interface Located extends Difference {
  about: About;
}

/** `exact` is for runs that played one script. In `loose`, what a model chooses freely is cosmetic. */
export type Mode = 'exact' | 'loose';

export const isStructural = ({ severity }: Difference): boolean => severity === 'structural';

/** Those of a finding's differences at which the runs part, or all of them where each only follows. */
export function leadingOf<Item extends Difference>(differences: Item[]): Item[] {
  const forks = differences.filter(({ follows }) => !follows);
  return forks.length > 0 ? forks : differences;
}

export const severityOf = (cosmetic: boolean): Difference['severity'] => (cosmetic ? 'cosmetic' : 'structural');
