import { asList, asObject, asText, type Json, type JsonObject } from '../core/json.ts';

const MAX_DEPTH = 12;
const FORMATS: Record<string, string> = {
  date: '2000-01-01',
  'date-time': '2000-01-01T00:00:00Z',
  time: '00:00:00',
  email: 'kim@example.com',
  uri: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
};

/** A small value that fits a JSON Schema, or Gemini's dialect of it. Patterns are not met. */
export function exampleOf(schema: JsonObject, root = schema, depth = 0): Json {
  if (depth > MAX_DEPTH) return null;
  const inner = (each: Json | undefined) => exampleOf(asObject(each), root, depth + 1);
  const bound = (camel: string, snake: string) => Number(schema[camel] ?? schema[snake] ?? Number.NaN);

  const reference = asText(schema.$ref).split('/').slice(1);
  if (reference.length > 0) return inner(reference.reduce<JsonObject>((at, key) => asObject(at[key]), root));
  const fixed = schema.const ?? asList(schema.enum)[0];
  if (fixed !== undefined) return fixed;
  const [choice] = asList(schema.anyOf ?? schema.any_of ?? schema.oneOf ?? schema.allOf);
  if (choice) return inner(choice);

  switch (asText([schema.type].flat()[0]).toLowerCase()) {
    case 'string': {
      const text = 'example'.padEnd(bound('minLength', 'min_length') || 0, 'x');
      return FORMATS[asText(schema.format)] ?? text.slice(0, bound('maxLength', 'max_length') || undefined);
    }
    case 'integer':
    case 'number':
      return Number(
        schema.minimum ?? Math.min(Number(schema.exclusiveMinimum ?? 0) + 1, Number(schema.maximum ?? Infinity)),
      );
    case 'boolean':
      return true;
    case 'null':
      return null;
    case 'array':
      return Array.from({ length: bound('minItems', 'min_items') || 0 }, () => inner(schema.items));
    default: {
      const properties = asObject(schema.properties);
      return Object.fromEntries(asList(schema.required).map((key) => [key, inner(properties[asText(key)])]));
    }
  }
}
