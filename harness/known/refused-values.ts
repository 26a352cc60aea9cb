import type { Json } from '../core/json.ts';
import type { Step, Turn } from '../trace/trace.ts';
import { failureWith } from './evidence.ts';

const REFUSED = /\d+ validation errors? for .*?input_value=(.*?), input_type=/s;
const PYTHON_CONSTANTS = ['True', 'False', 'None'];

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** A turn's failure, where pydantic has refused one of these values. It quotes the value as Python spells it, and cuts a long one. */
export const refusalOf = (turn: Turn, values: Json[]): (Turn | Step)[] =>
  failureWith(turn, (text) => {
    const quoted = REFUSED.exec(text)?.[1];
    const words = wordsIn(quoted ?? '').filter((word) => !PYTHON_CONSTANTS.includes(word));
    return quoted !== undefined && values.some((value) => words.every((word) => JSON.stringify(value).includes(word)));
  });
