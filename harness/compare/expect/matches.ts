import { asList, isObject, type Json, sameJson, valueAt } from '../../core/json.ts';
import type { Operator } from '../../core/rules.ts';

/** A map that carries a name under this key is also matched by that name alone. */
export const SHORT_NAME = Symbol('short name');

type Value = Json | undefined;

const OPERATIONS: Record<Operator, (operand: Value, actual: Value) => boolean> = {
  $contains: contains,
  $lacks: (operand, actual) => !contains(operand, actual),
  $all: (operand, actual) => asList(operand).every((expected) => matches(expected, actual)),
  $anyOrder: (operand, actual) => Array.isArray(actual) && matchesInAnyOrder(asList(operand), actual),
  $count: (operand, actual) => Array.isArray(actual) && actual.length === operand,
  $absent: (operand, actual) => (actual === undefined) === operand,
  $exactly: sameJson,
};

/** A map matches when its keys do, whatever else is there. A list must match item by item. */
export function matches(expected: Value, actual: Value): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, index) => matches(item, actual[index]))
    );
  }
  if (!isObject(expected))
    return (
      expected ===
      (isObject(actual) && SHORT_NAME in actual && expected !== null ? Reflect.get(actual, SHORT_NAME) : actual)
    );
  const entries = Object.entries(expected);
  if (entries.length === 0) return isObject(actual);
  return entries.every(([key, item]) =>
    Object.hasOwn(OPERATIONS, key)
      ? OPERATIONS[key as Operator](item, actual)
      : isObject(actual) && matches(item, valueAt(actual, [key])),
  );
}

function contains(operand: Value, actual: Value): boolean {
  if (typeof actual === 'string') return typeof operand !== 'object' && actual.includes(String(operand));
  if (Array.isArray(actual)) return actual.some((item) => matches(operand, item));
  return isObject(actual) && Object.values(actual).some((item) => matches(operand, item) || contains(operand, item));
}

/** Bipartite matching: a loose item must not take the only value that a stricter one fits. */
function matchesInAnyOrder(expected: Json[], actual: Json[]): boolean {
  const takenBy = new Map<number, number>();
  const place = (item: number, tried: Set<number>): boolean =>
    actual.some((value, position) => {
      if (tried.has(position) || !matches(expected[item], value)) return false;
      tried.add(position);
      const holder = takenBy.get(position);
      if (holder !== undefined && !place(holder, tried)) return false;
      takenBy.set(position, item);
      return true;
    });
  return expected.length === actual.length && expected.every((_, item) => place(item, new Set()));
}
