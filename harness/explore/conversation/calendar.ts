import type { Dice } from '../dice.ts';
import type { Clues } from './clues.ts';

const DATES = [
  '2024-02-29',
  '2025-01-31',
  '2025-03-01',
  '2025-03-02',
  '2025-03-27',
  '2025-04-02',
  '2025-06-15',
  '2025-12-31',
  '2026-01-05',
];
const DAY = 86_400_000;

export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** Near a date that the code names, or a stretch that it counts away from one. `previous` is an earlier one of the call. */
export function drawDate(dice: Dice, { texts, numbers }: Clues, previous?: string): string {
  const stretches = numbers.filter((number) => Number.isInteger(number) && number > 1 && number <= 400);
  const stretch = () =>
    stretches.length > 0 && dice.chance(0.4) ? dice.pick(stretches) + dice.between(-1, 1) : undefined;
  if (previous && dice.chance(0.8)) return daysAfter(previous, stretch() ?? dice.between(-1, 9));
  const named = texts.filter(isDate);
  if (named.length > 0 && dice.chance(0.75)) {
    const date = dice.pick(named);
    return dice.chance(0.3) ? date : daysAfter(date, (stretch() ?? dice.between(1, 4)) * dice.pick([-1, -1, 1]));
  }
  const years = numbers.filter((number) => Number.isInteger(number) && number > 1990 && number < 2100);
  return dice.chance(0.5) ? dice.pick(DATES) : daysAfter(`${dice.pick([...years, 2026])}-01-01`, dice.between(0, 364));
}

/** At or just before an hour or a minute that the code names. */
export function drawTime(dice: Dice, { numbers }: Clues): string {
  const below = (limit: number) => numbers.filter((number) => Number.isInteger(number) && number < limit);
  const minutes = 60 * dice.pick([...below(24), 9, 12, 23]) + (dice.chance(0.5) ? 0 : dice.pick([...below(60), 30]));
  return new Date((minutes - Number(dice.chance(0.25))) * 60_000).toISOString().slice(11, 16);
}
