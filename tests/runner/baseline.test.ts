import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packed, unpacked } from '../../harness/runner/baseline/packing.ts';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, read, resultsIn, verdictsIn, write } from '../support/command.ts';
import { BUNDLED_CASES, recorded } from '../support/recorded.ts';

const code = (total) => ({
  pyTop: 'import random, time, uuid',
  py: `return {"id": str(uuid.uuid4()), "at": time.time(), "code": random.randint(0, 10**6), "total": ${total}}`,
  js: `return { id: crypto.randomUUID(), at: Date.now() / 1000, code: Math.floor(Math.random() * 1e6), total: ${total} };`,
  fields: 'expect: {results: [{response: {id: {$contains: "-"}}}]}',
});
const FILES = pairWithTool('till', code(5));
const ONCE = ['run', '--repeats', '1'];
const AGAINST_SAVED = [...ONCE, '--reference', 'saved@baseline'];

const original = folderWith(FILES);
const saving = await parity([...ONCE, '--save-baseline', 'baseline'], original);

/** The suite with its baseline, and without its Python agent. */
function ported(files = {}) {
  const folder = folderWith();
  for (const name of ['cases', 'agents/ts', 'baseline'])
    cpSync(join(original, name), join(folder, name), { recursive: true });
  write(folder, files);
  return folder;
}

test('saving twice gives the same bytes, from any folder', async () => {
  expect(saving).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('saved 1 of 1 case') });
  const again = folderWith(FILES);
  await parity(['run', '--save-baseline', 'baseline'], again);
  for (const file of ['baseline/baseline.json', 'baseline/observations/till.json'])
    expect(read(again, file)).toBe(read(original, file));
});

test('the gate holds without the Python agent, and starts no Python', async () => {
  const folder = ported();
  const env = { ADK_PARITY_CACHE: join(folder, 'cache'), PATH: '' };
  const candidate = ['--candidate', `js@${join(import.meta.dirname, '../../.runtimes/js-pinned')}`];
  expect(await parity([...AGAINST_SAVED, ...candidate], folder, { env })).toMatchObject({ exitCode: 0 });

  write(folder, { 'agents/ts/till.ts': pairWithTool('till', code(6))['agents/ts/till.ts'] });
  expect((await parity(AGAINST_SAVED, folder)).exitCode).toBe(1);
  expect(resultsIn(folder).findings).toMatchObject([{ title: 'The result of `act` differs in `total`' }]);
});

test('a changed or new case is refused by name, and a changed rule is not', async () => {
  const text = FILES['cases/till.yaml'];
  const changed = ported({ 'cases/till.yaml': text.replace('[Go]', '[Stop]'), 'cases/new.yaml': text });
  const { exitCode, stderr } = await parity(AGAINST_SAVED, changed);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('the case "till" has changed since its baseline was saved, in "queries"');
  expect(stderr).toContain('the baseline has no case "new"');

  const reworded = ported({ 'cases/till.yaml': text.replace(/expect.*/, 'about: Pays.\nexpect: {calls: [act]}') });
  await parity(AGAINST_SAVED, reworded);
  expect(verdictsIn(reworded)).toEqual({ till: 'match' });
});

test.each([
  [['--reference', 'saved@nowhere'], {}, 'nowhere: there is no baseline here'],
  [['--candidate', 'saved@baseline'], {}, 'only the reference can be a baseline'],
  [['--reference', 'saved@baseline', '--save-baseline', 'b'], {}, 'saved from a reference that runs'],
  [
    ['--reference', 'saved@baseline'],
    { 'baseline/observations/till.json': '<<<<<<< HEAD' },
    'till.json: this is not valid JSON',
  ],
])('%j is refused', async (flags, files, message) => {
  expect(await parity([...ONCE, ...flags], ported(files))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test('two agents in one language are compared without a flag, and also through a baseline', {
  tags: 'slow',
}, async () => {
  const folder = folderWith({
    'parity.yaml': 'agent: {reference: old/till.ts, candidate: new/till.ts}',
    'cases/till.yaml': FILES['cases/till.yaml'].replace('agent: till', ''),
    'old/till.ts': FILES['agents/ts/till.ts'],
    'new/till.ts': FILES['agents/ts/till.ts'].replace('total: 5', 'total: 2 + 3'),
  });
  expect((await parity([...ONCE, '--save-baseline', 'baseline'], folder)).exitCode).toBe(0);
  write(folder, {
    'new/till.ts': FILES['agents/ts/till.ts'].replace('total: 5', 'total: 6').replace('Acts.', 'Does.'),
  });
  expect((await parity(['check'], folder)).exitCode).toBe(1);
  rmSync(join(folder, 'old'), { recursive: true });
  expect(await parity(AGAINST_SAVED, folder)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('the change to the agent'),
  });
});

test('packing the requests of any bundled case loses nothing', () => {
  for (const { id } of BUNDLED_CASES) {
    const { modelCalls } = recorded(id).py;
    expect(unpacked(packed(modelCalls)), id).toEqual(modelCalls);
  }
});
