import type { z } from 'zod';
import type { InputError } from '../core/errors.ts';
import { isObject, type Json, valueAt } from '../core/json.ts';
import { suggestion } from '../core/suggestion.ts';
import type { KeyPath } from './yaml-file.ts';

type Issue = z.core.$ZodIssue;

/** Where a value came from. Its errors say so. */
export interface Source {
  error(keys: KeyPath, message: string): InputError;
}

/** Checks a value against a schema, and words the first problem so that a person can fix it. */
export function validate<Value>(
  source: Source,
  value: Json,
  schema: z.ZodType<Value>,
  examples: Record<string, string>,
): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = mostTelling(result.error.issues, []);
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    throw source.error([...issue.path, key], `unknown key "${key}".\n${unknownKeyFix(key, issue.message.split(' '))}`);
  }
  const found = valueAt(value, issue.path.map(String));
  const field = issue.path.findLast((key) => typeof key === 'string' && Object.hasOwn(examples, key));
  const example =
    issue.path.at(-1) === field &&
    issue.code === 'invalid_type' &&
    issue.expected === 'array' &&
    typeof found === 'string'
      ? `${String(field)}: [${found}]`
      : examples[String(field ?? '')];
  throw source.error(issue.path, `${problem(issue, found)}${example ? `\nWrite it as:  ${example}` : ''}`);
}

/** Schemas put their known keys into the message of an unknown key, so that a near miss can be suggested. */
export function listKnownKeys(shape: object): { error: (issue: { code?: string }) => string | undefined } {
  return { error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : undefined) };
}

function unknownKeyFix(key: string, known: string[]): string {
  if (/\s/.test(key)) return 'If this is text with a colon or a comma in it, put it in quotes.';
  return suggestion(key, known) ?? `The keys allowed here are: ${known.join(', ')}.`;
}

// A misspelt key also leaves a required one missing; and of a union's options, the one of the right type was meant.
function mostTelling(issues: Issue[], base: KeyPath): Issue {
  const first = (issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]) as Issue;
  const issue = { ...first, path: [...base, ...first.path] };
  if (issue.code !== 'invalid_union') return issue;
  const meant = issue.errors.find(
    (option) =>
      !option.some(({ code, path }) => path.length === 0 && (code === 'invalid_type' || code === 'invalid_value')),
  );
  return meant ? mostTelling(meant, issue.path) : issue;
}

function problem(issue: Issue, found: Json | undefined): string {
  const name = nameOf(issue.path);
  if (issue.code === 'custom') return `${name} ${issue.message}.`;
  if (found === undefined) return `${name} is missing.`;
  const kinds: Record<string, string> = {
    array: 'a list',
    object: 'a map',
    record: 'a map',
    string: 'text',
    int: 'a whole number',
    boolean: 'true or false',
  };
  switch (issue.code) {
    case 'invalid_type':
      return `${name} must be ${kinds[issue.expected] ?? `a ${issue.expected}`}, but is ${describe(found)}.`;
    case 'invalid_value':
      return `${name} must be one of ${issue.values.join(', ')}, but is ${describe(found)}. ${suggestion(String(found), issue.values.map(String)) ?? ''}`.trim();
    case 'too_small':
      return typeof found === 'number'
        ? `${name} must be at least ${issue.minimum}, but is ${found}.`
        : `${name} ${issue.minimum === 1 ? 'must not be empty' : `needs ${issue.minimum} items`}.`;
    case 'too_big':
      return `${name} must be at most ${issue.maximum}, but is ${describe(found)}.`;
    default:
      return `${name} ${issue.message}, but is ${describe(found)}.`;
  }
}

export function nameOf(keys: KeyPath): string {
  if (keys.length === 0) return 'the file';
  return `"${keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index > 0 ? '.' : ''}${String(key)}`)).join('')}"`;
}

function describe(value: Json): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'a map';
  return typeof value === 'string' ? `the text ${JSON.stringify(value.slice(0, 60))}` : String(value);
}
