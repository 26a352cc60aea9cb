import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { BIN, folderWith, parity, read, resultsIn, suiteWith, write } from '../support/command.ts';
import { evalSet, turn } from '../support/eval-files.ts';

const SOURCE = 'mine.evalset.json';
const greetings = (...ids) => ({
  [SOURCE]: JSON.stringify(evalSet(Object.fromEntries(ids.map((id) => [id, [turn('Hi', 'Hello.')]])))),
});
const importInto = (folder, ...flags) => parity(['import', SOURCE, '--out', 'cases', ...flags], folder);

test("imported cases run on the suite's agent, and answer one call with progress and then its result", async () => {
  const scan = (page) => ({ id: `scan-${page}`, name: 'order_scan', args: { page } });
  const report = (page, status) => ({ id: `scan-${page}`, name: 'order_scan', response: { status } });
  const conversations = {
    greeting: [turn('Hi', 'Hello.')],
    twice: [
      turn('Scan page 1', 'Queued.', [scan(1)]),
      turn(report(1, 'half'), 'Half way.'),
      turn(report(1, 'done'), 'Ready.'),
    ],
    'beside-another': [
      turn('Scan pages 1 and 2', 'Queued.', [scan(1), scan(2)]),
      turn(report(1, 'half'), 'Half way.'),
      turn(report(1, 'done'), 'Ready.'),
    ],
  };
  const suite = suiteWith(['pausing_tools'], {
    'parity.yaml': 'agent: pausing_tools',
    [SOURCE]: JSON.stringify(evalSet(conversations)),
  });
  expect(await importInto(suite)).toMatchObject({ exitCode: 0, stderr: '' });
  expect(read(suite, 'cases/greeting.yaml')).toBe('queries:\n  - Hi\nmodel:\n  - Hello.\n');

  const { stdout } = await parity(['run', '--repeats', '1'], suite);
  expect(
    resultsIn(suite).cases.map(({ verdict }) => verdict),
    stdout,
  ).toEqual(Array(3).fill(expect.stringMatching(/match|known/)));
  for (const id of ['twice', 'beside-another']) {
    for (const side of ['reference', 'candidate']) {
      const { events } = JSON.parse(read(suite, `runs/cases/${id}/repeat-1/${side}/session.json`));
      const partsIn = (some) => some.flatMap(({ content }) => content?.parts ?? []);
      const first = partsIn(events).find(({ functionCall }) => functionCall).functionCall;
      const answers = partsIn(events.filter(({ author }) => author === 'user')).slice(1);
      expect(answers, `${id} ${side}`).toMatchObject(
        ['half', 'done'].map((status) => ({ functionResponse: { id: first.id, response: { status } } })),
      );
      expect(partsIn(events).at(-1).text).toBe('Ready.');
    }
  }
});

test.each([{}, { 'parity.yaml': 'accept: {}' }])('with no agent anywhere, nothing is written: %j', async (files) => {
  const folder = folderWith({ ...greetings('a'), ...files });
  const { exitCode, stderr } = await importInto(folder);
  expect([exitCode, existsSync(join(folder, 'cases'))]).toEqual([2, false]);
  expect(stderr).toMatch(/parity.yaml: .*no agent to run.\nGive --agent NAME/);
});

test('the agent comes from the suite that receives the cases, and its agent tools earn a warning', async () => {
  const suite = suiteWith(['agent_tools'], { 'parity.yaml': 'agent: agent_tools' });
  const folder = folderWith({ [SOURCE]: JSON.stringify(evalSet({ a: [turn('Go', 'Done.', [{ name: 'ask' }])] })) });
  const { exitCode, stderr } = await parity(['import', SOURCE, '--out', join(suite, 'cases/new')], folder);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('agent_tools has agent tools')]);
});

test('several conversations need --out', async () => {
  const result = await parity(['import', SOURCE, '--agent', 'shop'], folderWith(greetings('a', 'b')));
  expect(result).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(/2 conversations.*\n.*--out/),
  });
});

test('every conversation gets a file of its own inside the folder, whatever its id', async () => {
  const folder = folderWith(greetings('../up', 'Tea', 'tea', 'tea-2', '???', 'old/menu.test.json'));
  await importInto(folder, '--agent', 'shop');
  expect(readdirSync(join(folder, 'cases')).sort()).toEqual(
    ['Tea', 'conversation', 'menu', 'tea-2', 'tea-3', 'up'].map((name) => `${name}.yaml`),
  );
});

test('a second import changes nothing, and an edited case stops it before it writes', async () => {
  const folder = folderWith(greetings('b'));
  await importInto(folder, '--agent', 'shop');
  expect(await importInto(folder, '--agent', 'shop')).toMatchObject({ exitCode: 0, stdout: 'Unchanged cases/b.yaml' });

  write(folder, { ...greetings('a', 'b'), 'cases/b.yaml': '# Edited' });
  const { exitCode, stderr } = await importInto(folder, '--agent', 'shop');
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/cases\/b.yaml: it exists.*\nNothing was written/)]);
  expect([readdirSync(join(folder, 'cases')), read(folder, 'cases/b.yaml')]).toEqual([['b.yaml'], '# Edited']);
});

test('an eval file may come through a pipe', async () => {
  const script = `cat ${SOURCE} | "$0" "$1" import /dev/stdin --agent shop`;
  const { stdout } = await execa('sh', ['-c', script, process.execPath, BIN], { cwd: folderWith(greetings('a')) });
  expect(stdout).toBe('agent: shop\nqueries:\n  - Hi\nmodel:\n  - Hello.');
});
