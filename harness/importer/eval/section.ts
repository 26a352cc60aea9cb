import { isNode, parseDocument } from 'yaml';
import { InputError } from '../../core/errors.ts';
import { isObject, type Json, type JsonObject } from '../../core/json.ts';
import { asBigInteger } from '../../core/json-text.ts';
import { shownPath } from '../../files/paths.ts';
import { lineAt } from '../../files/read-text.ts';
import { camelCase } from '../../trace/spelling.ts';
import { droppedKeys } from '../dropped.ts';
import { EXAMPLES, type FieldName } from './examples.ts';

type Keys = (string | number)[];

export interface EvalFile {
  path: string;
  text: string;
  /** Filled while the file is read. */
  dropped: string[];
}

/** A map within an eval file. Its fields may be in snake or camel case, and null counts as left out. */
export class Section {
  readonly fields: JsonObject;

  /** `field` is what the map is, or is an item of, so that an error can show an example. */
  constructor(
    private readonly file: EvalFile,
    private readonly keys: Keys,
    value: Json | undefined,
    field: FieldName,
  ) {
    if (!isObject(value)) throw this.wrongKind([], 'a map', value, field);
    this.fields = value;
  }

  get(name: FieldName): Json | undefined {
    return this.fields[this.keyOf(name)] ?? undefined;
  }

  has(name: FieldName): boolean {
    return this.get(name) !== undefined;
  }

  require(name: FieldName): this {
    if (!this.has(name)) throw this.error([this.keyOf(name)], 'is missing', name);
    return this;
  }

  text(name: FieldName): string | undefined {
    const value = this.get(name);
    if (value === undefined || (typeof value === 'string' && asBigInteger(value) === undefined)) return value;
    throw this.wrongKind([this.keyOf(name)], 'text', value, name);
  }

  /** Text that has to be there and hold something, such as a tool's name. */
  filledText(name: FieldName): string {
    const text = this.require(name).text(name);
    if (!text?.trim()) throw this.error([this.keyOf(name)], 'is empty', name);
    return text;
  }

  section(name: FieldName): Section | undefined {
    return this.has(name) ? this.below([this.keyOf(name)], this.get(name), name) : undefined;
  }

  sections(name: FieldName): Section[] {
    return this.list(name).map((item, index) => this.below([this.keyOf(name), index], item, name));
  }

  /** Reads a list of `[author, parts]`. */
  partsByAuthor(name: FieldName): { author: string; parts: Section[] }[] {
    return this.list(name).map((pair, index) => {
      const keys = [this.keyOf(name), index];
      const [author, parts] = Array.isArray(pair) ? pair : [];
      if (typeof author !== 'string' || !Array.isArray(parts))
        throw this.error(keys, 'must be a list of an author and its parts', name);
      return { author, parts: parts.map((part, position) => this.below([...keys, 1, position], part, name)) };
    });
  }

  /** Notes every other field as dropped. */
  keepOnly(...names: FieldName[]): this {
    return this.drop(droppedKeys(this.fields, names));
  }

  drop(fields: string[]): this {
    // Without the place of the conversation and the turn, a field is named once for the whole file.
    const path = this.keys.filter((key) => typeof key === 'string' && !/^(eval_?cases|conversation|data)$/i.test(key));
    this.file.dropped.push(...fields.map((field) => [...path, field].join('.')));
    return this;
  }

  private list(name: FieldName): Json[] {
    const value = this.get(name) ?? [];
    if (Array.isArray(value)) return value;
    throw this.wrongKind([this.keyOf(name)], 'a list', value, name);
  }

  private keyOf(name: FieldName): string {
    const written = Object.keys(this.fields).find((key) => camelCase(key) === name && this.fields[key] !== null);
    return written ?? snakeCase(name);
  }

  private below(keys: Keys, value: Json | undefined, field: FieldName): Section {
    return new Section(this.file, [...this.keys, ...keys], value, field);
  }

  private wrongKind(keys: Keys, kind: string, found: Json | undefined, field: FieldName): InputError {
    return this.error(keys, `must be ${kind}, but is ${describe(found)}`, field);
  }

  private error(below: Keys, problem: string, field: FieldName): InputError {
    const keys = [...this.keys, ...below];
    const name = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    const place = [shownPath(this.file.path), ...lineOf(this.file.text, keys)].join(':');
    return new InputError(`${place}: "${name.replace(/^\./, '')}" ${problem}.\nWrite it as:  ${EXAMPLES[field]}`);
  }
}

const snakeCase = (name: string): string => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function describe(value: Json | undefined): string {
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a map';
  const isText = typeof value === 'string' && asBigInteger(value) === undefined;
  return isText ? `the text ${JSON.stringify(value.slice(0, 60))}` : String(asBigInteger(value) ?? value);
}

const MAX_SEARCHED_LENGTH = 2_000_000;

/** JSON.parse keeps no positions. The YAML parser does, but is too slow for a large file, where the keys must do. */
function lineOf(text: string, keys: Keys): number[] {
  if (text.length > MAX_SEARCHED_LENGTH) return [];
  const document = parseDocument(text);
  const node = keys.map((_, index) => document.getIn(keys.slice(0, index + 1), true)).findLast(isNode);
  return [lineAt(text, node?.range?.[0] ?? 0)];
}
