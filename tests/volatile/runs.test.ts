import { afterAll, expect, test } from 'vitest';
import { judgeObservations, openHarness } from '../../harness/library/index.ts';
import { ACT, agentsWithTool, failuresOf } from '../support/agents.ts';
import { folderWith, write } from '../support/command.ts';

const suite = folderWith({ 'agents/.keep': '' });
const harness = await openHarness({ suite, repeats: 1, out: folderWith() });
afterAll(() => harness.close());

const pyTop = 'import random, secrets, time, uuid\nfrom datetime import date, datetime, timedelta, timezone';
const jsTop = 'const roll = (from, to) => from + Math.floor(Math.random() * (to - from + 1));';
let count = 0;

function run(py, js, fields = {}) {
  const agent = `pair_${++count}`;
  write(suite, agentsWithTool(agent, { pyTop, jsTop, py, js }));
  return harness.run({ agent, ...ACT, ...fields });
}

const [ONE, OTHER] = ['3f2b8c1e-7a4d-4e9b-9c55-0d6a1b2e8f47', '9a1d5c3e-2b4f-4e6a-8c7d-1f0e9d8c7b6a'];

// The Python value, its faithful port, the label of both, and faults in the same place.
test.each([
  ['str(uuid.uuid4())', 'crypto.randomUUID()', '‹UUID#1›', [`'${ONE}'`, "crypto.randomUUID().replaceAll('-', '')"]],
  [
    'f"No. {uuid.uuid4()} at desk 2"',
    "'No. ' + crypto.randomUUID() + ' at desk 2'",
    '‹UUID#1›',
    ["'No. ' + crypto.randomUUID() + ' at desk 3'"],
  ],
  [
    'datetime.now(timezone.utc).isoformat()',
    'new Date().toISOString()',
    '‹zoned instant›',
    ['new Date().toISOString().slice(0, -1)', 'new Date(Date.now() - 3600e3).toISOString()'],
  ],
  ['datetime.now().isoformat()', 'new Date().toISOString().slice(0, -1)', '‹local time›', ['new Date().toISOString()']],
  [
    'int(time.time() * 1000)',
    'Date.now()',
    '‹epoch milliseconds›',
    ['Math.floor(Date.now() / 1000)', 'String(Date.now())'],
  ],
  ['time.time()', 'Date.now() / 1000', '‹epoch seconds›', ['Date.now()']],
  ['date.today().isoformat()', 'new Date().toISOString().slice(0, 10)', '‹today›', ["'2024-01-01'"]],
  [
    '(datetime.now(timezone.utc) + timedelta(minutes=30)).isoformat(timespec="seconds")',
    "new Date(Date.now() + 1800e3).toISOString().slice(0, 19) + 'Z'",
    '‹zoned instant +30 min›',
    ['new Date(Date.now() + 30e3).toISOString()'],
  ],
  [
    'random.randint(1000, 9999)',
    'roll(1000, 9999)',
    '‹varying number#1›',
    ['1234', 'String(roll(1000, 9999))', 'Math.random()'],
  ],
  [
    'f"PK{random.randint(1000, 9999)}, shelf 4"',
    "'PK' + roll(1000, 9999) + ', shelf 4'",
    '‹varying number#1›',
    ["'PX' + roll(1000, 9999) + ', shelf 4'", "'PK' + roll(1000, 9999) + ', shelf 5'"],
  ],
  [
    '"Key " + secrets.token_urlsafe(24) + " is new"',
    "'Key ' + Buffer.from(crypto.getRandomValues(new Uint8Array(24))).toString('base64url') + ' is new'",
    '‹varying text#1›',
    ["'Key ' + Math.random().toString(36).slice(2) + ' is old'"],
  ],
])('%s is masked, and a fault in its place is not', async (py, js, label, faults) => {
  const withValue = (value) => run(`return {"v": ${py}}`, `return { v: ${value} };`);
  const faithful = await withValue(js);
  expect(faithful.verdict).toBe('match');
  expect(faithful.masked).toContainEqual({ label, path: '/turns/0/actor/result/act/v' });
  for (const fault of faults)
    expect(
      failuresOf(await withValue(fault)).map(({ path }) => path),
      fault,
    ).toEqual(['/turns/0/actor/result/act/v']);
});

test('two different constants are not taken for new UUIDs', async () => {
  const result = await run(
    `return {"v": "${ONE}"}`,
    `const head = '${OTHER.slice(0, 8)}'; return { v: head + '${OTHER.slice(8)}' };`,
  );
  expect(failuresOf(result)).toMatchObject([{ reference: ONE, candidate: OTHER }]);
});

test.each([
  ['str(uuid.uuid4())', 'crypto.randomUUID()'],
  ['random.randint(0, 10**6)', 'roll(0, 1e6)'],
])('%s keeps its identity, whatever the order of the keys', async (py, js) => {
  const reference = `a, b = ${py}, ${py}; return {"x": a, "y": b, "z": a}`;
  const port = (z) => `const [a, b] = [${js}, ${js}]; return { y: b, x: a, z: ${z} };`;
  expect((await run(reference, port('a'))).verdict).toBe('match');
  for (const wrong of ['b', js])
    expect(failuresOf(await run(reference, port(wrong))).map(({ path }) => path)).toEqual([
      '/turns/0/actor/result/act/z',
    ]);
});

test('a constant beside a random value is still compared, and the stored run is judged alike', async () => {
  const result = await run('return {"v": random.random(), "n": 1}', 'return { v: Math.random(), n: 2 };');
  expect(failuresOf(result)).toMatchObject([{ path: '/turns/0/actor/result/act/n', reference: 1, candidate: 2 }]);
  const again = await judgeObservations({ agent: `pair_${count}`, ...ACT }, [`${result.folder}/repeat-1`], { suite });
  expect(again.differences).toEqual(result.differences);
});

test('a rule sees the real value', async () => {
  const rule = (text) => ({ expect: { results: [{ response: { v: { $contains: text } } }] } });
  const pair = ['return {"v": str(uuid.uuid4())}', 'return { v: crypto.randomUUID() };'];
  expect((await run(...pair, rule('-4'))).verdict).toBe('match');
  expect((await run(...pair, rule('UUID'))).verdict).toBe('diverged');
});

test('a key that is called volatile is masked with its copies, but not its type or its neighbours', async () => {
  const py = 'return {"order_no": 70001, "note": "Order 70001 is paid", "total": 5}';
  const port = (number, total) => `return { order_no: ${number}, note: 'Order 80002 is paid', total: ${total} };`;
  const pathsOf = async (js, volatile) =>
    failuresOf(await run(py, js, { volatile })).map(({ path }) => path.split('/').at(-1));
  expect(await pathsOf(port(80002, 5), [])).not.toEqual([]);
  expect(await pathsOf(port(80002, 5), ['order_no'])).toEqual([]);
  expect(await pathsOf(port(80002, 6), ['order_no'])).toEqual(['total']);
  expect((await run(py, port("'80002'", 5), { volatile: ['order_no'] })).differences).toContainEqual(
    expect.objectContaining({ reference: '‹volatile order_no: number›', candidate: '‹volatile order_no: text›' }),
  );
  expect(await pathsOf(port(90003, 5), ['order_no'])).toEqual(['note']);
});
