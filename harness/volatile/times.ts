import { asList, asObject } from '../core/json.ts';
import { unique } from '../core/lists.ts';
import type { Observation } from '../core/observation.ts';

/** When a run began and ended, in milliseconds since 1970. */
export type Span = readonly [number, number];

/** The moments that a written time can stand for, since it is cut off at some precision. */
export interface Time {
  kind: string;
  from: number;
  to: number;
}

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

const CLOCK = String.raw`\d\d:\d\d(?::\d\d(?:\.\d+)?)?`;

type Reader = (text: string, now: number) => Time;

// Runs have UTC as their time zone, so a time that names none is in UTC.
const FORMS: [pattern: string, read: Reader][] = [
  [
    String.raw`\d{4}-\d\d-\d\d[T ]${CLOCK}(?:Z|[+-]\d\d:?\d\d| UTC)`,
    (text) => withClock('zoned instant', text, Date.parse(text.replace(' UTC', 'Z').replace(' ', 'T'))),
  ],
  [
    String.raw`\d{4}-\d\d-\d\d[T ]${CLOCK}`,
    (text) => withClock('local time', text, Date.parse(`${text.replace(' ', 'T')}Z`)),
  ],
  [
    String.raw`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} ${CLOCK} (?:GMT|[+-]\d{4})`,
    (text) => withClock('HTTP date', text, Date.parse(text)),
  ],
  [
    String.raw`2\d{7}[T_-]?\d{6}`,
    (text) =>
      lasting(
        'compact time',
        Date.parse(text.replace(/(....)(..)(..)\D?(..)(..)/, '$1-$2-$3T$4:$5:').concat('Z')),
        SECOND,
      ),
  ],
  [String.raw`[1-4]\d{12}(?:\.\d+)?`, (text) => lasting('epoch milliseconds', Number(text) - 1, 2)],
  [String.raw`[1-4]\d{9}\.\d+`, (text) => lasting('epoch seconds', Number(text) * SECOND - 1, 2)],
  // It may have been rounded either way.
  [String.raw`[1-4]\d{9}`, (text) => lasting('epoch seconds', (Number(text) - 1) * SECOND, 2 * SECOND)],
  [String.raw`\d{4}-\d\d-\d\d`, (text) => lasting('today', Date.parse(text), DAY)],
  [String.raw`2\d{7}`, (text) => lasting('today, compact', Date.parse(text.replace(/(....)(..)/, '$1-$2-')), DAY)],
  [CLOCK, (text, now) => withClock('clock time', text, now - (now % DAY) + Date.parse(`1970-01-01T${text}Z`))],
];

const READERS = FORMS.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`), read] as const);

export const TIME_PATTERN = String.raw`(?<!\d[.:]?)(?:${FORMS.map(([pattern]) => pattern).join('|')})(?!:?\d)`;

const lasting = (kind: string, from: number, length: number): Time => ({ kind, from, to: from + length });

function withClock(kind: string, text: string, from: number): Time {
  const [, seconds, fraction] = /\d\d:\d\d(:\d\d(\.\d+)?)?/.exec(text) ?? [];
  if (!seconds) return lasting(`${kind}, to the minute`, from, MINUTE);
  return lasting(kind, from, fraction ? Math.max(1, SECOND / 10 ** (fraction.length - 1)) : SECOND);
}

export function readTime(text: string, [start]: Span): Time | undefined {
  const time = READERS.find(([pattern]) => pattern.test(text))?.[1](text, start);
  return time && !Number.isNaN(time.from) ? time : undefined;
}

export const isWithin = ({ from, to }: Time, [start, end]: Span): boolean => to > start && from <= end;

const UNITS = [
  [DAY, 'd'],
  [HOUR, 'h'],
  [MINUTE, 'min'],
  [SECOND, 's'],
] as const;

/** For a time that keeps its distance from each run, such as an expiry: its kind and the roundest distance that fits. */
export function kindOfMovingTime(texts: string[], spans: Span[]): string | undefined {
  const times = spans.flatMap((span, index) => {
    const time = readTime(texts[index] ?? '', span);
    return time ? [{ kind: time.kind, least: time.from - span[1], most: time.to - span[0] }] : [];
  });
  const [kind, otherKind] = unique(times.map((time) => time.kind));
  if (times.length < texts.length || otherKind) return undefined;
  const least = Math.max(...times.map((time) => time.least));
  const most = Math.min(...times.map((time) => time.most));
  const [length, unit] = UNITS.find(([each]) => Math.ceil(least / each) * each <= most) ?? [];
  if (!length) return undefined;
  const count = Math.round((least + most) / 2 / length);
  return count === 0 ? kind : `${kind} ${count > 0 ? '+' : ''}${count} ${unit}`;
}

/** A saved session has no span but that of its events, which adk-python stamps in seconds and adk-js in milliseconds. */
export function spanOf({ span, session }: Observation): Span {
  if (span) return span;
  const stamps = asList(session?.events)
    .map((event) => asObject(event).timestamp)
    .filter((stamp) => typeof stamp === 'number')
    .map((stamp) => (stamp > 1e11 ? stamp : stamp * SECOND))
    .sort((a, b) => a - b);
  return [(stamps[0] ?? Number.NaN) - SECOND, (stamps.at(-1) ?? Number.NaN) + SECOND];
}
