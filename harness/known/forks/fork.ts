import type { Difference, Located } from '../../compare/difference.ts';
import type { Both } from '../../core/sides.ts';
import type { Step } from '../../trace/trace.ts';
import type { Occurrence } from '../cause.ts';

/** What a difference is put down to. */
export type Credit = Pick<Difference, 'cause' | 'missingFeature' | 'unexplained'>;

/** A place at which two runs part, and what that is put down to. */
export interface Fork extends Omit<Occurrence, 'after'> {
  after?: Both<Step>;
  credit: Credit;
  /** The first difference that it was given. All others follow. */
  head?: Located;
}

export const creditOf = ({ cause, missingFeature, unexplained, recognised }: Difference): Credit =>
  Object.fromEntries(
    Object.entries({ cause: cause ?? recognised, missingFeature, unexplained }).filter(([, value]) => value),
  );
