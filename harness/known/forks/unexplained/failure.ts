import type { Located } from '../../../compare/difference.ts';
import { SIDES, type Side } from '../../../core/sides.ts';
import type { Timeline } from '../timeline.ts';

// What each surface and runtime puts before an exception's own words.
const LEAD =
  /^(?:HTTP \d+: |Failed to run agent: |Agent run failed: |Error in tool '[^']*': |[\w.]*(?:Error|Exception): )*/;

export const wordsOfFailure = (text: string): string => text.replace(LEAD, '').replaceAll(/\s+/g, ' ').trim();

/** The side whose turn fails at this difference while the other's goes on, and its words. */
export function failureAt(
  { kind, turn, about }: Located,
  { alignment }: Timeline,
): { side: Side; words: string } | undefined {
  const row = alignment.turns[turn ?? -1];
  const side = row?.endedEarly;
  const failed = side ? row[side] : undefined;
  if (!side || failed?.outcome !== 'failed') return undefined;
  const raised = SIDES.every((each) => (about.steps?.[each] !== undefined) === (each === side)) && kind === 'error';
  return kind === 'outcome' || raised ? { side, words: wordsOfFailure(failed.detail ?? '') } : undefined;
}
