import { expect, test } from 'vitest';
import { SourceClues } from '../../harness/explore/conversation/clues.ts';
import { PastCalls } from '../../harness/explore/conversation/past-calls.ts';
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
  '{\n  "ribbons": [{ "id": "red-2", "shade": "dark" }, { "id": "blue-5" }]\n}',
]);
const MATERIAL = { texts: ['oak'], numbers: [1250] };
const drawn = (schema, name, results) =>
  Array.from({ length: 300 }, (_, seed) => new Values(new Dice(seed), MATERIAL, results).fitting(schema, name));

test.each([
  ['quote', 'wood', ['oak'], [37.5, 1250]],
  ['quote', 'depot', ['north', 'south'], [37.5, 1250]],
  ['pack_box', 'size', ['small', 'extra large'], [4, 8]],
  ['pack_box', 'ribbon_id', ['red-2', 'blue-5'], [4, 8]],
])(
  'most clues to %s(%s) come from the table or the field that holds its values',
  (tool, parameter, likely, numbers) => {
    const clues = CLUES.of(tool, parameter);
    expect(clues.texts.filter((text) => likely.includes(text)).length).toBeGreaterThan(0.7 * clues.texts.length);
    expect(clues.texts).toEqual(expect.arrayContaining(likely));
    expect([...new Set(clues.numbers)]).toEqual(numbers);
  },
);

const callsOf = (source, properties, calls) =>
  Array.from({ length: 300 }, (_, seed) => {
    const clues = new SourceClues([source]);
    const material = { ...clues.all, source: clues, calls };
    return new Values(new Dice(seed), material).argumentsFor('act', { properties, required: Object.keys(properties) });
  });
const TEXT = { type: 'string' };

test.each([
  ['def act(plate):\n    return re.fullmatch(r"[A-Z]{2}-\\d{4}", plate)', TEXT],
  ['const act = ({ plate }) => /^[A-Z]{2}-\\d{4}$/.test(plate);', TEXT],
  ['', { ...TEXT, pattern: '^[A-Z]{2}-\\d{4}$' }],
])('a text meets the pattern in %j or %j', (source, plate) => {
  expect(callsOf(source, { plate }).filter((args) => /^[A-Z]{2}-\d{4}$/.test(args.plate)).length).toBeGreaterThan(50);
});

test('two dates of a call span a day that the code names', () => {
  const calls = callsOf('CLOSED = ["2031-05-17"]\ndef act(start, end):\n    return CLOSED', { start: TEXT, end: TEXT });
  expect(
    calls.filter(
      ({ start, end }) => /^2031/.test(start) && start <= '2031-05-17' && /^2031/.test(end) && end > '2031-05-17',
    ).length,
  ).toBeGreaterThan(5);
});

test('two texts of a call often come from one record', () => {
  const rows = Array.from({ length: 20 }, (_, row) => `    "M-${row}": Member("word ${row}"),`);
  const calls = callsOf(`MEMBERS = {\n${rows.join('\n')}\n}\ndef act(member, secret):\n    return MEMBERS[member]`, {
    member: TEXT,
    secret: TEXT,
  });
  expect(calls.filter(({ member, secret }) => secret === member.replace('M-', 'word ')).length).toBeGreaterThan(30);
});

test('most calls keep a value that the tool has accepted, and few one that it has refused', () => {
  const steps = [
    ['R-1', { error: 'No.' }],
    ['R-2', { error: 'No.' }],
    ['K-9', { price: 3 }],
  ].flatMap(([key, value], call) => [
    { kind: 'call', name: 'act', call, value: { key, count: 1 } },
    { kind: 'result', name: 'act', call, value },
  ]);
  const calls = callsOf('', { key: TEXT, count: { type: 'integer' } }, new PastCalls(new Set()).withRun(steps));
  const counts = (key) => calls.filter((args) => args.key === key).map(({ count }) => count);
  expect(counts('K-9').length).toBeGreaterThan(3 * counts('R-1').length);
  expect(new Set(counts('K-9')).size).toBeGreaterThan(5);
  expect(counts('R-2')).toEqual([]);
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

test('the numbers that an argument is compared with are drawn as often as all others', () => {
  const { numbers } = new SourceClues(['def act(age):\n    if age >= 67:\n        return [10, 20, 30, 40]']).of(
    'act',
    'age',
  );
  expect(numbers.filter((each) => each === 67).length).toBeGreaterThanOrEqual(numbers.length / 2);
});

test("a start is a time of day where the tool's code spells out that form, and a date elsewhere", () => {
  const timesFor = (source) => callsOf(source, { start: TEXT }).filter(({ start }) => /^\d\d:\d\d$/.test(start)).length;
  expect(timesFor('def act(start):\n    """Takes HH:MM."""')).toBeGreaterThan(200);
  expect(timesFor('def act(start):\n    """Books it."""')).toBe(0);
});

test('an accepted whole number is also tried with fractions on either side of a half', () => {
  const calls = new PastCalls(new Set()).withWritten([['act', { kilos: 123 }]]);
  const tried = callsOf('', { kilos: { type: 'number' } }, calls).map(({ kilos }) => kilos);
  expect(tried).toEqual(expect.arrayContaining([123.25, 123.75]));
});

test('a call that gave a rare amount is varied although many others were accepted since', () => {
  const steps = [600, ...Array(40).fill(0)].flatMap((euros, call) => [
    { kind: 'call', name: 'act', call, value: { km: call } },
    { kind: 'result', name: 'act', call, value: { euros } },
  ]);
  const calls = new PastCalls(new Set([600])).withRun(steps);
  const picks = Array.from({ length: 300 }, (_, seed) => calls.pick('act', new Dice(seed)));
  expect(picks.filter(({ km }) => km === 0).length).toBeGreaterThan(70);
});
