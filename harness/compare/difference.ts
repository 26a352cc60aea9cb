import type { Json } from '../core/json.ts';
import type { Side } from '../core/sides.ts';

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
  /** A side that has nothing at the path is left out. */
  reference?: Json;
  candidate?: Json;
  /** Helps a reader, but may vary from run to run, so it identifies nothing. */
  note?: string;
  /** For a failed expectation: the side that failed it, and what the case asked for. */
  side?: Side;
  expected?: Json;
  /** The recogniser that accounts for it. */
  recognised?: string;
  /** The feature whose absence ended or changed its turn. */
  missingFeature?: string;
}

/** `exact` is for runs that played one script. In `loose`, what a model chooses freely is cosmetic. */
export type Mode = 'exact' | 'loose';

export const isStructural = ({ severity }: Difference): boolean => severity === 'structural';

export const severityOf = (cosmetic: boolean): Difference['severity'] => (cosmetic ? 'cosmetic' : 'structural');
