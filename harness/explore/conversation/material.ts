import type { JsonObject } from '../../core/json.ts';
import type { Clues, SourceClues } from './clues.ts';

/** What generated arguments are made of. */
export interface Material extends Clues {
  source?: SourceClues;
  /** By tool: the arguments of calls that each took another way through it. */
  calls: ReadonlyMap<string, JsonObject[]>;
}

export const NO_MATERIAL: Material = { texts: [], numbers: [], calls: new Map() };
