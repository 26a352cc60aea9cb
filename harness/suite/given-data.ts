import { InputError } from '../core/errors.ts';
import type { Json } from '../core/json.ts';
import { exactInteger } from '../core/json-text.ts';
import { LIMITS } from '../core/limits.ts';
import { nameOf, type Source } from './validate.ts';
import type { KeyPath } from './yaml-file.ts';

/** A value that a program passed in, where the command would have read a file. */
export class GivenData implements Source {
  constructor(private readonly label: string) {}

  /** Copies the value as JSON. `isText` marks the places where `42` or `true` is meant as text, as in a file. */
  read(value: unknown, isText: (keys: KeyPath) => boolean, keys: KeyPath = []): Json {
    if (value === undefined || value === null) return null;
    if (typeof value === 'string') return value;
    if (typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value)) {
      if (isText(keys)) return String(value);
      return typeof value === 'bigint' ? exactInteger(String(value)) : (value as boolean | number);
    }
    if (keys.length >= LIMITS.nesting)
      throw this.error(
        keys.slice(0, 1),
        `values nest more than ${LIMITS.nesting} deep, or hold themselves.\nFlatten them.`,
      );
    if (Array.isArray(value)) return Array.from(value, (item, index) => this.read(item, isText, [...keys, index]));
    if (!isPlainObject(value))
      throw this.error(
        keys,
        `${nameOf(keys)} is ${kindOf(value)}, which JSON cannot carry.\nGive text, a number, true or false, a list or a plain object.`,
      );
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [key, this.read(item, isText, [...keys, key])]));
  }

  /** There is no line to point to, so the key is named unless the message does that. */
  error(keys: KeyPath, message: string): InputError {
    const place = keys.length === 0 || message.includes(nameOf(keys)) ? '' : `, at ${nameOf(keys)}`;
    return new InputError(`${this.label}${place}: ${message}`);
  }
}

/** Not by identity with Object.prototype, because a test runner may give each file a realm of its own. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function kindOf(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 60))}`;
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return `an instance of ${value.constructor?.name}`;
  return typeof value === 'function' || typeof value === 'symbol' ? `a ${typeof value}` : String(value);
}
