import type { Json } from '../core/json.ts';
import { asText, leavesOf } from '../core/json.ts';
import type { Step, Turn } from '../trace/trace.ts';
import { failureWith } from './evidence.ts';

const REFUSED = /\d+ validation errors? for .*?input_value=(.*?), input_type=/s;
const PYTHON_CONSTANTS = ['True', 'False', 'None'];

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a text can be a value, or a part of it, as Python spells it. */
export function spells(text: string, value: Json): boolean {
  const words = wordsIn(text).filter((word) => !PYTHON_CONSTANTS.includes(word));
  return words.length > 0
    ? words.every((word) => JSON.stringify(value).includes(word))
    : leavesOf(value).every((leaf) => typeof leaf !== 'number' && wordsIn(asText(leaf)).length === 0);
}

/** A turn's failure, where pydantic has refused one of these values. It cuts a long one. */
export const refusalOf = (turn: Turn, values: Json[]): (Turn | Step)[] =>
  failureWith(turn, (text) => {
    const quoted = REFUSED.exec(text)?.[1];
    return quoted !== undefined && values.some((value) => spells(quoted, value));
  });
