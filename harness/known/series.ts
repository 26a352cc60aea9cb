import type { Outline } from '../core/outline.ts';
import { ancestorsOf, memberOf } from '../core/outline.ts';
import { isWithin, liesIn } from './evidence.ts';

/** Whether a series runs the other agent once this one is through, and not beside it. */
export function comesAfter(outline: Outline, agent: string, other: string): boolean {
  const shared = ancestorsOf(outline, agent).find((each) => isWithin(outline, other, each));
  return (
    memberOf(outline, shared)?.kind === 'sequence' ||
    (shared !== undefined && (memberOf(outline, shared)?.kind === 'loop' || liesIn(outline, shared, 'loop')))
  );
}
