import { isObject, type Json, type JsonObject } from '../core/json.ts';

/** Fields whose content is the user's, and so is never re-cased or emptied. */
const USER_DATA = new Set([
  'args',
  'response',
  'payload',
  'output',
  'route',
  'stateDelta',
  'artifactDelta',
  'agentState',
  'setModelResponse',
  'customMetadata',
  'partMetadata',
  'metadata',
  'data',
  'labels',
  'scopes',
  'responseSchema',
  'responseJsonSchema',
]);
const KEYED_BY_ID = new Set(['requestedToolConfirmations', 'requestedAuthConfigs']);
const BASE64 = new Set(['data', 'thoughtSignature']);

export const camelCase = (key: string): string =>
  key.includes('_') ? key.replaceAll(/(?<=[a-z\d])_([a-z\d])/g, (_, letter: string) => letter.toUpperCase()) : key;

/** Spells a framework's own fields one way: camel case, without times, and without empty or false values. */
export function respell(fields: JsonObject): JsonObject {
  const entries: [string, Json][] = [];
  for (const [rawKey, raw] of Object.entries(fields)) {
    const key = camelCase(rawKey);
    if (raw === null || raw === undefined || key.endsWith('imestamp')) continue;
    const isBytes = BASE64.has(key) && typeof raw === 'string';
    if (USER_DATA.has(key) && !isBytes) entries.push([key, raw]);
    else {
      // Python writes bytes in the URL-safe alphabet.
      const value = isBytes
        ? Buffer.from(raw, 'base64').toString('base64')
        : KEYED_BY_ID.has(key)
          ? respellValues(raw)
          : respellAny(raw);
      if (!isEmpty(value)) entries.push([key, value]);
    }
  }
  return Object.fromEntries(entries);
}

function respellAny(value: Json): Json {
  if (Array.isArray(value)) return value.map(respellAny);
  return isObject(value) ? respell(value) : value;
}

function respellValues(map: Json): Json {
  return isObject(map)
    ? Object.fromEntries(Object.entries(map).map(([id, item]) => [id, respellAny(item ?? null)]))
    : map;
}

export function isEmpty(value: Json | undefined): boolean {
  return (
    value === undefined ||
    value === false ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value ?? {}).length === 0)
  );
}

/** The names of a framework's own fields at any depth, as they are written. */
export function fieldNames(value: Json | undefined): string[] {
  if (!isObject(value)) return Array.isArray(value) ? value.flatMap(fieldNames) : [];
  return Object.entries(value).flatMap(([key, item]) => [
    key,
    ...(USER_DATA.has(camelCase(key)) ? [] : fieldNames(item)),
  ]);
}
