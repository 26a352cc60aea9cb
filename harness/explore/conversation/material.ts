import type { Json, JsonObject } from '../../core/json.ts';
import { unique } from '../../core/lists.ts';

/** What generated arguments are made of. */
export interface Material {
  texts: string[];
  numbers: number[];
  /** By tool: the arguments of calls that each took another way through it. */
  calls: ReadonlyMap<string, JsonObject[]>;
}

const QUOTED = /"([^"\n\\]*)"|'([^'\n\\]*)'/g;
const LITERAL_NUMBER = /(?<![\w.-])\d[\d_]*(?:\.\d+)?(?![\w.])/g;
const IMPORT = /^\s*(?:import|from)\b.*$/gm;
const MAX_TEXT = 30;

/** Code compares its arguments with the short texts and the numbers that stand in it, and in its data. */
export function literalsOf(sources: string[], data: Json[]): Pick<Material, 'texts' | 'numbers'> {
  const code = sources.join('\n').replaceAll(IMPORT, '');
  const texts = [...code.matchAll(QUOTED)].map(([, double, single]) => double ?? single);
  const numbers = [...code.matchAll(LITERAL_NUMBER)].map(([digits]) => Number(digits.replaceAll('_', '')));
  const isShort = (value: unknown): value is string =>
    typeof value === 'string' && value.length <= MAX_TEXT && /^[\p{L}\p{N}][^{}]*$/u.test(value);
  return {
    texts: unique([...texts, ...data].filter(isShort)),
    numbers: unique(
      [...numbers, ...data].filter(
        (value): value is number => Number.isSafeInteger(Math.trunc(value as number)) && typeof value === 'number',
      ),
    ),
  };
}
