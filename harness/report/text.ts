import type { Json } from '../core/json.ts';
import { sortedJson } from '../core/json-text.ts';

// Control characters drive terminals, and direction overrides reorder what a reader sees.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;

/** One line in which every character stands for itself. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/**
 * Two values as short JSON with sorted keys. Where they start alike for long, both begin shortly before their first
 * difference.
 */
export function showValues(values: (Json | undefined)[], length: number): (string | undefined)[] {
  const texts = values.map((value) => (value === undefined ? undefined : sortedJson(value)));
  const [a = '', b = ''] = texts;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const start = a !== b && same > length * 0.6 ? same - Math.floor(length / 4) : 0;
  return texts.map((text) => text && shorten(start > 0 ? `…${text.slice(start)}` : text, length));
}

export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A value that starts with a dash would be read as another flag, unless it is joined to its own. */
export const shellFlag = (flag: string, value: string): string =>
  `--${flag}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
