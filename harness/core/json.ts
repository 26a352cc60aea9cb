export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): Json[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Follows own keys only, so that `__proto__` and `constructor` are keys like any other. */
export function valueAt(value: Json | undefined, keys: readonly (string | number)[]): Json | undefined {
  let current = value;
  for (const key of keys) {
    if (typeof current !== 'object' || current === null || !Object.hasOwn(current, key)) return undefined;
    current = (current as JsonObject)[key];
  }
  return current;
}

export function toPointer(keys: readonly (string | number)[]): string {
  return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function fromPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** One text for all values that are equal but for key order. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? 'undefined';
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join(',')}}`;
}

export const sameJson = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** Rewrites every string in a value, keys included. */
export function mapStrings(value: Json, rewrite: (text: string) => string): Json {
  if (typeof value === 'string') return rewrite(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, rewrite));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [rewrite(key), item === undefined ? item : mapStrings(item, rewrite)]),
  );
}

export const mapValues = (map: JsonObject, rewrite: (value: Json, key: string) => Json): JsonObject =>
  Object.fromEntries(Object.entries(map).map(([key, item]) => [key, item === undefined ? item : rewrite(item, key)]));

/** Rewrites every string in a value, but no key. */
export function mapTexts(value: Json, rewrite: (text: string) => string): Json {
  if (typeof value === 'string') return rewrite(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, rewrite));
  return isObject(value) ? mapValues(value, (item) => mapTexts(item, rewrite)) : value;
}

export function omit(object: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

/** The value as it would come back from a file: without undefined keys, and sharing nothing with the original. */
export const plainCopy = <Value extends object>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The texts, numbers, flags and nulls within a value. */
export function leavesOf(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}
