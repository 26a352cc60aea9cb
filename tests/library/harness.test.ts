import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { judgeObservations, openHarness } from '../../harness/library/index.ts';
import { ACT, agentsWithTool } from '../support/agents.ts';
import { folderWith, read, suiteWith, write } from '../support/command.ts';

const suite = suiteWith(['cafe'], {
  ...agentsWithTool('unlike', { js: 'return { n: 2 };' }),
  ...agentsWithTool('reads', {
    pyTop: 'import os',
    py: 'return {"n": os.environ["N"]}',
    js: 'return { n: process.env.N };',
  }),
  'known-differences.yaml': `findings:
  - id: counts
    title: The counts differ
    status: intended
    reason: They count differently.
    versions: [py@2.17.1, js@2.0.0]
    pins: [{case: pinned, path: /turns/0/actor/result/act/n, py: 1, js: 2}]`,
});
const out = folderWith();
const harness = await openHarness({ suite, out, repeats: 2, env: { N: 'seven' } });
afterAll(() => harness.close());

test('overlapping runs each get their own result, and pins apply by id', async () => {
  const [tea, unnamed, pinned] = await Promise.all([
    harness.run({ agent: 'cafe', queries: ['Tea'], model: ['Coming.'] }),
    harness.run({ agent: 'unlike', ...ACT }),
    harness.run({ id: 'pinned', agent: 'unlike', ...ACT }),
  ]);
  expect(tea).toMatchObject({
    verdict: 'match',
    findings: [],
    repeats: { usable: 2 },
    answers: { candidate: 'Coming.' },
  });
  expect(unnamed).toMatchObject({ verdict: 'diverged', findings: [{ status: 'new', accepted: false }] });
  expect(pinned).toMatchObject({ id: 'pinned', verdict: 'known', findings: [{ id: 'counts' }] });
  expect(new Set([tea, unnamed, pinned].map(({ folder }) => folder)).size).toBe(3);
});

test('observations are plain data that name their runtime, and can be judged against other rules', async () => {
  const testCase = { agent: 'reads', ...ACT };
  const pair = await harness.observe(testCase);
  expect(pair).toStrictEqual(JSON.parse(JSON.stringify(pair)));
  expect(pair).toMatchObject({
    reference: { runtime: 'py' },
    candidate: { runtime: 'js', version: expect.any(String) },
  });
  expect(JSON.stringify(pair.candidate.session)).toContain('seven');
  expect((await harness.judge(testCase, [pair])).verdict).toBe('match');
  expect((await harness.judge({ ...testCase, expect: { finalText: 'Other.' } }, [pair])).verdict).toBe('diverged');
});

test('stored observations give the result of their run, with no runtime installed', async () => {
  const testCase = { id: 'pinned', agent: 'unlike', ...ACT };
  const { folder, ...result } = await harness.run(testCase);
  const repeats = ['repeat-1', 'repeat-2'].map((name) => join(folder, name));
  const cache = join(folderWith(), 'cache');
  vi.stubEnv('ADK_PARITY_CACHE', cache);
  const [judged, strict] = await Promise.all(
    [false, true].map((strict) => judgeObservations(testCase, repeats, { suite, strict })),
  ).finally(vi.unstubAllEnvs);
  expect(judged).toEqual(result);
  expect(strict.verdict).toBe('diverged');
  expect(existsSync(cache)).toBe(false);
});

test('a run sees an agent that was created or edited since the last one, and its helpers', async () => {
  const testCase = { agent: 'edited', ...ACT };
  expect((await harness.run(testCase)).problem.cause).toContain('there is no such file');

  const files = agentsWithTool('edited', {
    pyTop: 'from wording import NAME',
    jsTop: "import { NAME } from './wording.ts';",
  });
  const named = (name) => ({
    'agents/py/wording.py': `NAME = "${name}"`,
    'agents/ts/wording.ts': `export const NAME = '${name}';`,
  });
  for (const [file, code] of Object.entries(files)) write(suite, { [file]: code.replace(/["']actor["']/, 'NAME') });
  const roots = async () => Object.values(await harness.observe(testCase)).map(({ outline }) => outline.root);
  write(suite, named('first'));
  expect(await roots()).toEqual(['first', 'first']);
  write(suite, named('other'));
  expect(await roots()).toEqual(['other', 'other']);

  write(suite, { 'agents/ts/edited.ts': read(suite, 'agents/ts/edited.ts').replace('n: 1', 'n: 2') });
  expect((await harness.run(testCase)).verdict).toBe('diverged');
});

test('a case of the suite runs by its id', async () => {
  await expect(harness.run('order/tea')).rejects.toThrow('there is no such folder');
  write(suite, { 'cases/order/tea.yaml': 'agent: cafe\nqueries: [Tea]\nmodel: [Coming.]' });
  expect(await harness.run('order/tea')).toMatchObject({ id: 'order/tea', verdict: 'match' });
});

test('close waits for a run under way, may be repeated, and refuses later runs', async () => {
  const running = harness.run({ agent: 'unlike', ...ACT });
  await Promise.all([harness.close(), harness[Symbol.asyncDispose]()]);
  expect((await running).repeats.usable).toBe(2);
  const kept = readdirSync(out);
  await expect(harness.run('order/tea')).rejects.toThrow('The harness is closed.');
  expect(readdirSync(out)).toEqual(kept);
});
