import {
  asList,
  asObject,
  asText,
  fromPointer,
  isObject,
  type Json,
  type JsonObject,
  omit,
  valueAt,
} from '../../core/json.ts';
import { camelCase, isEmpty } from '../spelling.ts';
import { withoutFences } from './fences.ts';

const NO_MEANING = ['title', '$schema', '$defs', 'defs', 'definitions', 'propertyOrdering'];
const COUNTS = /^(min|max)(Items|Length|Properties)$/;

/** Spells JSON Schema, as pydantic writes it, and Gemini's schema, as it comes from zod, the same way. */
export function respellSchema(root: Json): Json {
  const visit = (schema: Json | undefined, expanding: string[]): Json => {
    if (!isObject(schema)) return schema ?? {};
    const reference = asText(schema.$ref);
    const target = reference.startsWith('#') ? valueAt(root, fromPointer(reference)) : undefined;
    if (isObject(target)) {
      return expanding.includes(reference)
        ? { recursive: true }
        : visit({ ...target, ...omit(schema, ['$ref']) }, [...expanding, reference]);
    }
    const fields = Object.entries(schema).flatMap(([key, value = null]) =>
      respellField(camelCase(key), value, (inner) => visit(inner, expanding)),
    );
    return foldNull(Object.fromEntries(fields));
  };
  return visit(root, []);
}

function respellField(key: string, value: Json, visit: (schema: Json | undefined) => Json): [string, Json][] {
  // Python spells an optional value as one whose default is null.
  if (key === 'default') return value === null ? [] : [[key, value]];
  if (key === 'const') return [['enum', [value]]];
  if (key === 'additionalProperties')
    return value === true || (isObject(value) && isEmpty(value)) ? [] : [[key, visit(value)]];
  if (NO_MEANING.includes(key) || isEmpty(value)) return [];
  // zod gives every integer the bounds of a safe one.
  if ((key === 'minimum' || key === 'maximum') && Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER) return [];
  if (COUNTS.test(key)) return [[key, Number(value)]];
  switch (key) {
    case 'type':
      return [
        [key, Array.isArray(value) ? value.map((type) => asText(type).toLowerCase()) : asText(value).toLowerCase()],
      ];
    case 'description':
      return [[key, withoutFences(asText(value)).trim()]];
    case 'required':
      return [[key, asList(value).toSorted()]];
    case 'properties':
      return [[key, Object.fromEntries(Object.entries(asObject(value)).map(([name, inner]) => [name, visit(inner)]))]];
    case 'items':
      return [[key, visit(value)]];
    case 'anyOf':
    case 'oneOf':
    case 'allOf':
    case 'prefixItems':
      return [[key, asList(value).map(visit)]];
    default:
      return [[key, value]];
  }
}

/** "A string or null" has three spellings: a list of types, a union, and `nullable`. */
function foldNull(schema: JsonObject): JsonObject {
  const listsTypes = Array.isArray(schema.type);
  const options = listsTypes ? asList(schema.type).map((type) => ({ type })) : asList(schema.anyOf).map(asObject);
  if (options.length === 0) return schema;
  const others = options.filter(({ type }) => type !== 'null');
  if (others.length === 0) return { ...omit(schema, ['anyOf']), type: 'null' };
  return {
    ...(others.length === 1 ? others[0] : { anyOf: others }),
    ...omit(schema, [listsTypes ? 'type' : 'anyOf']),
    ...(others.length < options.length && { nullable: true }),
  };
}
