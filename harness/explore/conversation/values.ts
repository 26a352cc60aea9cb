import { asList, asObject, asText, isObject, type Json, type JsonObject, valueAt } from '../../core/json.ts';
import { exampleOf } from '../../starter/example-value.ts';
import type { Fact } from '../../trace/trace.ts';
import type { Dice } from '../dice.ts';
import type { Material } from './material.ts';

const WORDS = ['tea', 'Kim Lee', 'A-17'];
const EDGE_TEXTS = ['', ' ', '0', '007', 'née Müller', 'a,b; c', 'two  spaces', '🚲 bell'];
const DATES = [
  '2024-02-29',
  '2025-01-31',
  '2025-03-01',
  '2025-03-02',
  '2025-06-15',
  '2025-12-31',
  '2025-03-27',
  '2025-04-02',
  '2026-01-05',
];
const TIMES = ['00:00', '09:00', '12:30', '23:59'];
const WHOLE = [0, 1, 1, 2, 2, 3, 4, 5, 7, 10, 12, 25, 100, 1000, -1, -7];
const FRACTIONS = [0.1, 0.5, 1.5, 2.5, 2.675, 19.99, -2.5];
const MAX_DEPTH = 5;

interface Earlier {
  /** As `$from` takes it. */
  reference: string;
  key: string;
  value: Json;
}

/** Draws values that fit a schema: ordinary ones, those at its edges, and references to what tools have returned. */
export class Values {
  private readonly earlier: Earlier[];
  private tool = '';

  constructor(
    private readonly dice: Dice,
    private readonly material: Material,
    results: Fact[] = [],
  ) {
    this.earlier = results.flatMap(({ name, value }) => placesIn(value, [name]));
  }

  /** Most calls differ from one that got somewhere in one argument, since drawing all anew seldom passes a tool's checks. */
  argumentsFor(tool: string, schema: JsonObject): JsonObject {
    this.tool = tool;
    const drawn = asObject(this.fitting(schema));
    const known = this.material.calls.get(tool) ?? [];
    if (known.length === 0 || this.dice.chance(0.5)) return drawn;
    const changed = this.dice.pick([...Object.keys(drawn), '']);
    const kept = Object.entries(drawn).filter(([key, value]) => key === changed || '$from' in asObject(value));
    return { ...this.dice.pick(known), ...Object.fromEntries(kept) };
  }

  isFedByResults({ properties }: JsonObject): boolean {
    return Object.keys(asObject(properties)).some(
      (name) => /id$|code$|no$|number$/i.test(name) && this.earlier.some(({ key }) => areAlike(name, key)),
    );
  }

  fitting(schema: JsonObject, name = '', root = schema, depth = 0): Json {
    const { dice } = this;
    const inner = (each: Json | undefined, key = name) => this.fitting(asObject(each), key, root, depth + 1);
    if (depth > MAX_DEPTH) return exampleOf(schema, root);
    if (typeof schema.$ref === 'string') return inner(valueAt(root, schema.$ref.split('/').slice(1)));
    if (schema.const !== undefined) return schema.const;
    if (asList(schema.enum).length > 0) return dice.pick(asList(schema.enum));
    const choices = asList(schema.anyOf ?? schema.oneOf).filter((each) => asObject(each).type !== 'null');
    if (choices.length > 0) return inner(dice.pick(choices));

    const type = asText([schema.type].flat().find((each) => each !== 'null')).toLowerCase();
    if (type === 'boolean') return dice.chance(0.5);
    if (type === 'array') {
      const least = Number(schema.minItems ?? 0);
      return dice.times(least, Math.min(least + 3, Number(schema.maxItems ?? Infinity)), () => inner(schema.items));
    }
    if (type === 'object' || schema.properties) {
      const sent = Object.entries(asObject(schema.properties)).filter(
        ([key]) => asList(schema.required).includes(key) || dice.chance(0.6),
      );
      return Object.fromEntries(sent.map(([key, each]) => [key, inner(each, key)]));
    }
    const isNumber = type === 'integer' || type === 'number';
    const fits = (value: Json) => (isNumber ? fitsNumber(value, schema, type) : fitsText(value, schema));
    const reference = this.reference(name, fits);
    if (reference) return reference;
    const pool = (isNumber ? this.numbers(schema, name) : this.texts(schema, name)).filter(fits);
    return pool.length > 0 ? dice.pick(pool) : exampleOf(schema, root);
  }

  private reference(name: string, fits: (value: Json) => boolean): Json | undefined {
    const fitting = this.earlier.filter(({ value }) => fits(value));
    const alike = fitting.filter(({ key }) => areAlike(name, key));
    // An id is of use only as it came, while any other value should also be tried afresh.
    const pool =
      alike.length > 0 && this.dice.chance(/id$/i.test(name) ? 0.8 : 0.25)
        ? alike
        : this.dice.chance(0.04)
          ? fitting
          : [];
    return pool.length > 0 ? { $from: this.dice.pick(pool).reference } : undefined;
  }

  private texts(schema: JsonObject, name: string): string[] {
    const { dice } = this;
    const hint = `${name} ${asText(schema.format)}`;
    if (/date(?!-time)|day\b/i.test(hint) && dice.chance(0.85)) return DATES;
    if (schema.format) return [];
    if (/time/i.test(hint) && dice.chance(0.6)) return TIMES;
    const clues = this.material.source?.of(this.tool, name).texts ?? [];
    const known = clues.length > 0 && dice.chance(0.85) ? clues : [...this.material.texts, ...WORDS];
    if (dice.chance(0.85)) return known;
    const text = dice.pick(known);
    const longest = schema.maxLength === undefined ? [] : ['x'.repeat(Math.min(Number(schema.maxLength), 500))];
    return dice.chance(0.5) ? [text.toUpperCase(), text.toLowerCase(), ` ${text} `] : [...EDGE_TEXTS, ...longest];
  }

  private numbers(schema: JsonObject, name: string): number[] {
    const bounds = [schema.minimum, schema.maximum, schema.exclusiveMinimum, schema.exclusiveMaximum];
    const clues = this.material.source?.of(this.tool, name).numbers ?? [];
    const literals = clues.length > 0 && this.dice.chance(0.8) ? clues : this.material.numbers;
    const edges = [...literals, ...bounds.filter((each) => typeof each === 'number')];
    // Code often counts in cents what its arguments give in whole units.
    const around = edges.flatMap((edge) => [
      edge - 1,
      edge,
      edge,
      edge + 1,
      ...(edge > 100 && edge % 50 === 0 ? [edge / 100] : []),
    ]);
    return around.length > 0 && this.dice.chance(0.5) ? around : [...WHOLE, ...FRACTIONS];
  }
}

const areAlike = (name: string, key: string): boolean =>
  key !== '' && (plain(name).endsWith(plain(key)) || plain(key).endsWith(plain(name)));

const plain = (name: string): string => name.toLowerCase().replaceAll('_', '').replace(/s$/, '');

function placesIn(value: Json | undefined, keys: string[]): Earlier[] {
  if (isObject(value) || Array.isArray(value))
    return Object.entries(value).flatMap(([key, item]) => (key.includes('.') ? [] : placesIn(item, [...keys, key])));
  const key = keys.slice(1).findLast((each) => !/^\d+$/.test(each)) ?? '';
  return value == null || keys.includes('error') ? [] : [{ reference: keys.join('.'), key, value }];
}

const limit = (bound: Json | undefined, none: number): number => (bound == null ? none : Number(bound));

function fitsNumber(value: Json, schema: JsonObject, type: string): boolean {
  return (
    typeof value === 'number' &&
    (type === 'number' || Number.isInteger(value)) &&
    value >= limit(schema.minimum, -Infinity) &&
    value > limit(schema.exclusiveMinimum, -Infinity) &&
    value <= limit(schema.maximum, Infinity) &&
    value < limit(schema.exclusiveMaximum, Infinity)
  );
}

function fitsText(value: Json, { minLength, maxLength, pattern }: JsonObject): boolean {
  if (typeof value !== 'string' || value.length < limit(minLength, 0) || value.length > limit(maxLength, Infinity))
    return false;
  try {
    return new RegExp(asText(pattern)).test(value);
  } catch {
    // A pattern in Python's own syntax.
    return true;
  }
}
