import { expect, test } from 'vitest';
import { SourceClues } from '../../harness/explore/conversation/clues.ts';
import { Values } from '../../harness/explore/conversation/values.ts';
import { Dice } from '../../harness/explore/dice.ts';

const CLUES = new SourceClues([
  `from a import "b"
RATES = {"oak": {"per_kilo": 1_250}}
DEPOTS = ("north", "south")
FLOORS = 9
def rate_of(wood):
    return RATES[wood]["per_kilo"]
def quote(wood, depot, weight):
    if weight > 37.5 or depot not in DEPOTS:
        return {"error": "Too heavy.", "note": f"{weight} kg"}
    return rate_of(wood)`,
  `const SIZES: Record<string, number> = { small: 4, 'extra large': 8 };
const pack = new FunctionTool({ name: 'pack_box', execute: ({ size }) => SIZES[size] });`,
]);
const MATERIAL = { texts: ['oak'], numbers: [1250], calls: new Map() };
const drawn = (schema, name, results) =>
  Array.from({ length: 300 }, (_, seed) => new Values(new Dice(seed), MATERIAL, results).fitting(schema, name));

test.each([
  ['quote', 'wood', { texts: ['oak'], numbers: [37.5, 1250] }],
  ['quote', 'depot', { texts: ['north', 'south'], numbers: [37.5, 1250] }],
  ['pack_box', 'size', { texts: ['small', 'extra large'], numbers: [4, 8] }],
])('the clues to %s(%s) come from the tables that it is looked up in', (tool, parameter, clues) => {
  expect(CLUES.of(tool, parameter)).toEqual(clues);
});

test('numbers keep within their bounds, and meet them', () => {
  const values = drawn({ type: 'integer', minimum: 6, exclusiveMaximum: 1251 });
  expect(values).toEqual(expect.arrayContaining([6, 1249, 1250]));
  expect(values.filter((value) => !Number.isInteger(value) || value < 6 || value > 1250)).toEqual([]);
});

test('texts are ordinary or at an edge, and fit the schema', () => {
  expect(drawn({ type: 'string' })).toEqual(expect.arrayContaining(['oak', 'OAK', '']));
  expect(
    drawn({ type: 'string', pattern: '^[a-z]+$', minLength: 3 }).filter((text) => !/^[a-z]{3,}$/.test(text)),
  ).toEqual([]);
});

test('an argument takes the earlier result of the same name', () => {
  const results = [{ name: 'book', value: { bookings: [{ booking_id: 'B-7' }] } }];
  const references = drawn({ type: 'string' }, 'bookingId', results).filter(
    (value) => value.$from === 'book.bookings.0.booking_id',
  );
  expect(references.length).toBeGreaterThan(150);
});
