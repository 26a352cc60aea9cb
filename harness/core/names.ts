import type { Json, JsonObject } from './json.ts';
import { isObject } from './json.ts';
import { escapeRegExp } from './lists.ts';

/** A mapping of names, in the forms in which they occur. What it does not list stays as it is. */
export class Names {
  private readonly names: Map<string, string>;
  private readonly words: RegExp;

  constructor(pairs: Iterable<readonly [string, string]>) {
    this.names = new Map(pairs);
    const longestFirst = [...this.names.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
    this.words = new RegExp(`(?<![\\p{L}\\p{N}_])(?:${longestFirst.join('|') || '(?!)'})(?![\\p{L}\\p{N}_])`, 'gu');
  }

  static toCandidate = (rename: Record<string, string> = {}): Names => new Names(Object.entries(rename));

  static toReference = (rename: Record<string, string> = {}): Names =>
    new Names(Object.entries(rename).map(([ours, theirs]) => [theirs, ours]));

  /** A whole name. A state key keeps its scope. */
  of = (name: string): string =>
    this.names.get(name) ?? name.replace(/(?<=^(?:user|app|temp):).*/s, (key) => this.names.get(key) ?? key);

  inText = (text: string): string => text.replace(this.words, this.of);

  /** The keys of a map, but not those below them. */
  ofKeys = (map: JsonObject, of = this.of): JsonObject => {
    const renamed = Object.entries(map).map(([key, value]) => [of(key), value] as const);
    // Two keys must not become one, or a value would be lost.
    return new Set(renamed.map(([key]) => key)).size === renamed.length ? Object.fromEntries(renamed) : map;
  };

  /** The keys at any depth. */
  inArguments = (value: Json, of = this.of): Json => {
    if (Array.isArray(value)) return value.map((item) => this.inArguments(item, of));
    if (!isObject(value)) return value;
    const inner = Object.entries(value).map(([key, item = null]) => [key, this.inArguments(item, of)]);
    return this.ofKeys(Object.fromEntries(inner), of);
  };
}
