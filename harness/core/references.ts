// In a scripted call's arguments, `{$from: TOOL.KEY}` stands for a value of an earlier result.

import type { Json } from './json.ts';
import { isObject } from './json.ts';

export const referencesIn = (value: Json | undefined): (Json | undefined)[] => {
  if (typeof value !== 'object' || value === null) return [];
  return '$from' in value ? [value.$from] : Object.values(value).flatMap(referencesIn);
};

export function withReferences(value: Json, valueFor: (reference: string) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => withReferences(item, valueFor));
  if (!isObject(value)) return value;
  if (typeof value.$from === 'string') return valueFor(value.$from);
  return Object.fromEntries(Object.entries(value).map(([key, item = null]) => [key, withReferences(item, valueFor)]));
}

/** What a side is sent for a value that none of its results holds. */
export const unresolvedText = (reference: string): string => `(no ${reference})`;

export const toolOfUnresolved = (value: Json | undefined): string | undefined =>
  typeof value === 'string' ? /^\(no ([^.\s]+)\.\S*\)$/.exec(value)?.[1] : undefined;
