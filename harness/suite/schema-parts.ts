import { z } from 'zod';
import { isObject, type Json, type JsonObject } from '../core/json.ts';
import { listKnownKeys } from './validate.ts';

/** A map that refuses unknown keys, and in which a key with no value counts as left out unless `keepsNull` names it. */
export function strictMap<Shape extends z.ZodRawShape>(shape: Shape, keepsNull: readonly string[] = []) {
  const isLeftOut = ([key, value]: [string, unknown]) =>
    value === null && Object.hasOwn(shape, key) && !keepsNull.includes(key);
  return z.preprocess(
    (value) =>
      isObject(value) ? Object.fromEntries(Object.entries(value).filter((entry) => !isLeftOut(entry))) : value,
    z.strictObject(shape, listKnownKeys(shape)),
  );
}

export const anyValue = z.any() as z.ZodType<Json>;

// Users' data passes through untouched: z.record would copy it and lose a key named __proto__.
export const dataMap = z
  .any()
  .check((context) => {
    if (!isObject(context.value))
      context.issues.push({ code: 'invalid_type', expected: 'object', input: context.value });
  })
  .meta({ type: 'object' }) as z.ZodType<JsonObject>;

export const nonEmptyText = z.string().min(1);
