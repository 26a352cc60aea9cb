import type { SourceClues } from './clues.ts';
import type { PastCalls } from './past-calls.ts';

/** What generated arguments are made of. */
export interface Material {
  texts: string[];
  numbers: number[];
  source?: SourceClues;
  calls?: PastCalls;
}

export const NO_MATERIAL: Material = { texts: [], numbers: [] };
