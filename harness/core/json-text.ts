import { canonical, type Json } from './json.ts';
import { VOLATILE_LABEL } from './volatile-labels.ts';

// A JavaScript number would round an integer beyond 2^53, and two different ones could come out equal.
// Such an integer travels as its digits behind a private-use character, and is written bare again.
const MARK = '\uE000';
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
const MARKED = new RegExp(`(?<!\\\\)"${MARK}(-?\\d{16,})"`, 'g');

/** The JSON value of an integer's digits: a number where that loses nothing. */
export function exactInteger(digits: string): number | string {
  const number = Number(digits);
  const printsWithExponent = Number.isFinite(number) && Math.abs(number) >= 1e21;
  const exact = printsWithExponent ? BigInt(number) === BigInt(digits) : BigInt(String(number)) === BigInt(digits);
  return exact ? number : MARK + digits;
}

/** The inverse of `exactInteger`, for writers that have a big integer type. */
export function asBigInteger(value: unknown): bigint | undefined {
  return typeof value === 'string' && new RegExp(`^${MARK}-?\\d{16,}$`).test(value)
    ? BigInt(value.slice(1))
    : undefined;
}

export function parseJson(text: string): Json {
  const value: Json = JSON.parse(text);
  if (!/(?<![.\d])\d{16}/.test(text)) return value;
  return JSON.parse(
    text.replace(STRING_OR_NUMBER, (token) =>
      /^-?\d{16,300}$/.test(token) ? JSON.stringify(exactInteger(token)) : token,
    ),
  );
}

export function tryParseJson(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    // Where a number within JSON text was masked, its label has no quotes.
    const quoted = text.includes('‹') ? text.replace(STRING_OR_LABEL, quoteLabel) : text;
    return quoted === text || text.startsWith('‹') ? undefined : tryParseJson(quoted);
  }
}

const STRING_OR_LABEL = new RegExp(String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|${VOLATILE_LABEL.source}`, 'g');
const quoteLabel = (token: string): string => (token.startsWith('‹') ? `"${token}"` : token);

export function stringifyJson(value: unknown, indent?: number): string {
  const text = JSON.stringify(value, null, indent);
  return text.includes(MARK) ? text.replace(MARKED, '$1') : text;
}

/** JSON text with sorted keys. */
export const sortedJson = (value: Json): string => stringifyJson(JSON.parse(canonical(value)));
