import { expect, test } from 'vitest';
import { literalsOf } from '../../harness/explore/conversation/material.ts';
import { Values } from '../../harness/explore/conversation/values.ts';
import { Dice } from '../../harness/explore/dice.ts';

const SOURCE = 'from a import "b"\nRATES = {"oak": 1_250}\nif weight > 37.5: return f"{weight} kg"';
const MATERIAL = { ...literalsOf([SOURCE], ['elm']), calls: new Map() };
const drawn = (schema, name, results) =>
  Array.from({ length: 300 }, (_, seed) => new Values(new Dice(seed), MATERIAL, results).fitting(schema, name));

test("the source's texts and numbers are material, but not its imports and templates", () => {
  expect(MATERIAL).toMatchObject({ texts: ['oak', 'elm'], numbers: [1250, 37.5] });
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
