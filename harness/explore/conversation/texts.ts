import { asText, type JsonObject } from '../../core/json.ts';
import type { Dice } from '../dice.ts';
import { drawDate, drawTime, isDate } from './calendar.ts';
import type { Clues } from './clues.ts';

const WORDS = ['tea', 'Kim Lee', 'A-17'];
const EDGES = [
  '',
  ' ',
  '0',
  '007',
  'née Müller',
  'a,b; c',
  'two  spaces',
  '🚲 bell',
  "O'Neil-Smith",
  'ann@example.org',
];
const NAMES_A_DATE = /date(?!-time)|day\b|birth|deadline/i;
const MAY_NAME_A_DATE = /start|end|from|until|since|due|(^|_)(on|to|in|out)$|arriv|depart|expir|when/i;

export interface TextPlace {
  name: string;
  schema: JsonObject;
  /** What the tool's own code holds, and what the rest of the suite does. */
  near: Clues;
  far: Clues;
  /** The last date among the arguments before it. */
  previousDate?: string;
}

/** Mostly one that the tool may know, and at times that one as a person might type it. */
export function drawText(dice: Dice, { name, schema, near, far, previousDate }: TextPlace): string {
  const hint = `${name} ${asText(schema.format)} ${asText(schema.description)}`;
  if (near.readsTimes && !NAMES_A_DATE.test(hint) && MAY_NAME_A_DATE.test(name) && dice.chance(0.85))
    return drawTime(dice, near);
  const isDated = NAMES_A_DATE.test(hint) || /YYYY/.test(hint) || MAY_NAME_A_DATE.test(name);
  if (isDated && dice.chance(NAMES_A_DATE.test(hint) ? 0.9 : 0.7))
    return drawDate(
      dice,
      { texts: far.texts, numbers: [...near.numbers, ...far.numbers.filter((each) => each > 1990)] },
      previousDate,
    );
  if (/time|HH:MM/i.test(hint) && dice.chance(0.7)) return drawTime(dice, near);
  const patterns = typeof schema.pattern === 'string' ? [schema.pattern] : (near.patterns ?? []);
  const wantsPattern = patterns.length > 0 && dice.chance(schema.pattern ? 0.6 : 0.3);
  const matched = wantsPattern ? dice.matching(dice.pick(patterns)) : undefined;
  if (matched === undefined && dice.chance(0.07))
    return dice.pick([...EDGES, ...(schema.maxLength ? ['x'.repeat(Math.min(Number(schema.maxLength), 500))] : [])]);
  const text = matched ?? dice.pick(near.texts.length > 0 && dice.chance(0.8) ? near.texts : [...far.texts, ...WORDS]);
  return dice.chance(0.2) ? retyped(dice, text, near) : text;
}

/** The text in another letter case or spacing, within other words, in part, or at a length that the code names. */
export function retyped(dice: Dice, text: string, clues: Clues): string {
  if (isDate(text)) return drawDate(dice, clues, text);
  const letters = [...text];
  const [from, to] = [dice.between(0, letters.length), dice.between(0, letters.length)].sort((a, b) => a - b);
  const length =
    dice.pick([...clues.numbers.filter((each) => Number.isInteger(each) && each <= 300), 3]) + dice.between(0, 1);
  return dice.pick([
    text.toUpperCase(),
    text.toLowerCase(),
    text.replace(/\p{L}/u, (letter) => letter.toUpperCase()),
    ` ${text} `,
    `${dice.pick(['', 'the '])}${text} ${dice.pick([...clues.texts, 'item'])}`,
    letters.slice(from, to).join(''),
    letters.slice(0, dice.between(1, 3)).join(''),
    letters.toSpliced(from ?? 0, 0, dice.pick([' ', '-', ' - ', '  ', '.'])).join(''),
    text.replaceAll(/[ _-]/g, dice.pick(['', ' ', '_'])),
    text.replace(/\d(?=\D*$)/, String(dice.between(0, 9))),
    [...`${text} `.repeat(length)].slice(0, length).join(''),
  ]);
}
