import { asList, asObject, asText, isObject, type Json, type JsonObject, leavesOf, valueAt } from '../../core/json.ts';
import { uniqueBy } from '../../core/lists.ts';
import { exampleOf } from '../../starter/example-value.ts';
import type { Fact } from '../../trace/trace.ts';
import type { Dice } from '../dice.ts';
import { isDate } from './calendar.ts';
import { areAlike, type Clues } from './clues.ts';
import type { Material } from './material.ts';
import { drawNumber, nudged, withFraction } from './numbers.ts';
import { isRefusal } from './past-calls.ts';
import { drawText, retyped } from './texts.ts';

const MAX_DEPTH = 5;
const MAX_DRAWS = 20;
const NAMES_AN_ID = /(id|code|no|number|ref|reference|token|tracking)$/i;

interface Earlier {
  /** As `$from` takes it. */
  reference: string;
  key: string;
  value: Json;
}

/** Where in the arguments a value goes, and what stood there in the call that is varied. */
interface Place {
  name: string;
  depth: number;
  former?: Json;
  /** How likely a former value is to change. */
  change: number;
}

/** Draws values that fit a schema: ordinary ones, those at its edges, and references to what tools have returned. */
export class Values {
  private readonly earlier: Earlier[];
  private tool = '';
  private root: JsonObject = {};
  private previousDate?: string;
  private previousText?: string;

  constructor(
    private readonly dice: Dice,
    private readonly material: Material,
    results: Fact[] = [],
  ) {
    // A reference reads the latest result that has its place.
    const places = results.toReversed().flatMap(({ name, value }) => (isRefusal(value) ? [] : placesIn(value, [name])));
    this.earlier = uniqueBy(places, ({ reference }) => reference);
  }

  /** Most calls vary one that got somewhere, in about one value. */
  argumentsFor(tool: string, schema: JsonObject): JsonObject {
    [this.tool, this.root] = [tool, schema];
    const former = this.dice.chance(0.7) ? this.material.calls?.pick(tool, this.dice) : undefined;
    const change = this.dice.pick([0.3, 1, 1.5]) / (1 + leavesOf(former).length / 2);
    return asObject(this.valueOf(schema, { name: '', depth: 0, former, change }));
  }

  isFedByResults({ properties }: JsonObject): boolean {
    return Object.keys(asObject(properties)).some(
      (name) => NAMES_AN_ID.test(name) && this.earlier.some(({ key }) => areAlike(name, key)),
    );
  }

  fitting(schema: JsonObject, name = ''): Json {
    this.root = schema;
    return this.valueOf(schema, { name, depth: 0, change: 1 });
  }

  private valueOf(schema: JsonObject, place: Place): Json {
    const { dice, root } = this;
    const { former, depth, change } = place;
    const inner = (each: Json | undefined, changes: Partial<Place> = {}) =>
      this.valueOf(asObject(each), { ...place, depth: depth + 1, ...changes });
    const keeps = () => former !== undefined && !dice.chance(change);
    if (depth > MAX_DEPTH) return exampleOf(schema, root);
    if (typeof schema.$ref === 'string') return inner(valueAt(root, schema.$ref.split('/').slice(1)));
    if (schema.const !== undefined) return schema.const;
    const listed = asList(schema.enum);
    if (listed.length > 0) return listed.includes(former ?? null) && keeps() ? (former as Json) : dice.pick(listed);
    const choices = asList(schema.anyOf ?? schema.oneOf).filter((each) => asObject(each).type !== 'null');
    if (choices.length > 0) return inner(dice.pick(choices));

    const type = asText([schema.type].flat().find((each) => each !== 'null')).toLowerCase();
    if (type === 'boolean') return typeof former === 'boolean' && keeps() ? former : dice.chance(0.5);
    if (type === 'array') {
      const [least, most] = [Number(schema.minItems ?? 0), Number(schema.maxItems ?? Infinity)];
      const items = asList(former);
      const length = Array.isArray(former) && keeps() ? items.length : dice.between(least, Math.min(least + 3, most));
      // A longer list may name something twice.
      const formerAt = (index: number) => items[index] ?? (dice.chance(0.3) ? items[0] : undefined);
      return Array.from({ length }, (_, index) => inner(schema.items, { former: formerAt(index) }));
    }
    if (type === 'object' || schema.properties) {
      const fields = asObject(former);
      const isSent = (key: string) =>
        asList(schema.required).includes(key) || (keeps() ? key in fields : dice.chance(0.6));
      const sent = Object.entries(asObject(schema.properties)).filter(([key]) => isSent(key));
      return Object.fromEntries(sent.map(([name, each]) => [name, inner(each, { name, former: fields[name] })]));
    }
    const value = this.scalarOf(schema, type, place, keeps());
    if (typeof value === 'string') this[isDate(value) ? 'previousDate' : 'previousText'] = value;
    return value;
  }

  private scalarOf(schema: JsonObject, type: string, { name, former }: Place, keeps: boolean): Json {
    const { dice, material, previousDate } = this;
    const isNumber = type === 'integer' || type === 'number';
    const fits = (value: Json) => (isNumber ? fitsNumber(value, schema, type) : fitsText(value, schema));
    // An id of another conversation may be of no use in this one.
    const reference = keeps && !NAMES_AN_ID.test(name) ? undefined : this.reference(name, fits);
    if (reference) return reference;
    const partners =
      this.previousText && !isNumber ? material.source?.beside(this.previousText).filter(fits) : undefined;
    if (partners?.length && dice.chance(keeps ? 0.1 : 0.35)) return dice.pick(partners);
    if (keeps && former !== undefined && fits(former)) return former;
    if (!isNumber && schema.format && schema.format !== 'date') return exampleOf(schema, this.root);
    const near: Clues = material.source?.of(this.tool, name) ?? { texts: [], numbers: [] };
    const draw = (): Json => {
      const isVaried = dice.chance(0.35);
      // How a tool rounds shows only with a fraction.
      if (type === 'number' && typeof former === 'number' && dice.chance(0.3)) return withFraction(dice, former);
      if (isNumber && isVaried && typeof former === 'number')
        return dice.chance(0.7) ? nudged(dice, former) : former * 3;
      if (isNumber)
        return drawNumber(dice, schema, near.numbers.length > 0 && dice.chance(0.85) ? near.numbers : material.numbers);
      if (isVaried && typeof former === 'string') return retyped(dice, former, near);
      return drawText(dice, { name, schema, near, far: material, previousDate });
    };
    for (let count = 0; count < MAX_DRAWS; count++) {
      const value = draw();
      if (fits(value)) return value;
    }
    return exampleOf(schema, this.root);
  }

  private reference(name: string, fits: (value: Json) => boolean): Json | undefined {
    const fitting = this.earlier.filter(({ value }) => fits(value));
    const alike = fitting.filter(({ key }) => areAlike(name, key));
    // An id is of use only as it came, while any other value should also be tried afresh.
    const wantsAlike = alike.length > 0 && this.dice.chance(NAMES_AN_ID.test(name) ? 0.75 : 0.25);
    const pool = wantsAlike ? alike : this.dice.chance(0.06) ? fitting : [];
    return pool.length > 0 ? { $from: this.dice.pick(pool).reference } : undefined;
  }
}

function placesIn(value: Json | undefined, keys: string[]): Earlier[] {
  if (isObject(value) || Array.isArray(value))
    return Object.entries(value).flatMap(([key, item]) => (key.includes('.') ? [] : placesIn(item, [...keys, key])));
  const key = keys.slice(1).findLast((each) => !/^\d+$/.test(each)) ?? '';
  return value == null ? [] : [{ reference: keys.join('.'), key, value }];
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

function fitsText(value: Json, { minLength, maxLength, pattern, format }: JsonObject): boolean {
  if (format === 'date' && !isDate(asText(value))) return false;
  if (typeof value !== 'string' || value.length < limit(minLength, 0) || value.length > limit(maxLength, Infinity))
    return false;
  try {
    return new RegExp(asText(pattern)).test(value);
  } catch {
    // A pattern in Python's own syntax.
    return true;
  }
}
