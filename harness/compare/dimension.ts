import type { Position } from '../core/position.ts';
import type { Step } from '../trace/trace.ts';
import type { Alignment, TurnRow } from './alignment.ts';
import type { Change } from './changes.ts';
import type { DimensionName, Located, Mode } from './difference.ts';
import type { SessionDifferences } from './session-differences.ts';

export interface Context {
  alignment: Alignment;
  mode: Mode;
  inSessions: SessionDifferences;
  /** Whether a change only repeats what the two models wrote differently. Never so in exact mode. */
  isModelsCopy(change: Change, position?: Position): boolean;
}

/** One respect in which two runs can differ. */
export interface Dimension {
  name: DimensionName;
  /** The steps whose presence, value and order count under this dimension. */
  owns?(step: Step): boolean;
  /** Whether a change in the value of one of its steps is only wording. */
  isWording?(change: Change, step: Step, mode: Mode): boolean;
  /** The place in its steps' values that says most, and so is reported first. */
  leadsWith?: string;
  /** Whether it is only cosmetic that the other side lacks one of its steps. */
  mayLack?(step: Step, turn: TurnRow, mode: Mode): boolean;
  /** Whether the order of its steps counts even when a live model chose it. */
  alwaysOrdered?: boolean;
  /** Whatever else it compares. */
  compare?(context: Context): Located[];
}
