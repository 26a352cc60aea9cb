import type { JsonObject } from '../../core/json.ts';
import type { Dice } from '../dice.ts';

const SMALL = [1, 1, 2, 2, 3, 4, 5, 6, 7, 9, 10, 12];
const ODD = [0, 0, 0, 25, 100, 1000, -1, -7, 0.1, 0.5, 1.5, 2.5, 2.675, 19.99, -2.5];

/** A small count, one at an edge, or one at or between the limits that the schema and the code name. */
export function drawNumber(dice: Dice, schema: JsonObject, named: number[]): number {
  const bounds = [schema.minimum, schema.maximum, schema.exclusiveMinimum, schema.exclusiveMaximum];
  const limits = [...named, ...bounds.filter((each) => typeof each === 'number')];
  if (limits.length === 0 || dice.chance(0.4)) return dice.pick(dice.chance(0.6) ? SMALL : ODD);
  const limit = dice.pick(limits);
  if (dice.chance(0.2)) return dice.between(0, Math.min(Math.abs(Math.round(2 * limit)), 1e6));
  // Code often counts in cents what its arguments give in whole units.
  const edge = limit > 100 && limit % 50 === 0 && dice.chance(0.2) ? limit / 100 : limit;
  return dice.chance(0.5) ? edge : nudged(dice, edge);
}

export const nudged = (dice: Dice, number: number): number =>
  Number((number + dice.pick([-1, 1, -1, 1, 0.5, 0.01, -0.01])).toFixed(3));

export const withFraction = (dice: Dice, number: number): number => Math.trunc(number) + dice.pick([0.25, 0.5, 0.75]);
