import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, ROOT, verdictsIn } from '../support/command.ts';
import { vitestIn } from '../support/vitest.ts';

const pinning = (id) => ({
  'known-differences.yaml': `findings:
  - id: counts
    title: The counts differ
    status: intended
    reason: They count differently.
    versions: [py@2.17.1, js@2.0.0]
    pins: [{case: ${id}, path: /turns/0/actor/result/act/n, py: 1, js: 2}]`,
});
const ACT = 'queries: [Go]\nmodel: [{call: act}, Done.]';
const PINNED = { ...pairWithTool('pinned', { js: 'return { n: 2 };' }), ...pinning('pinned') };

function projectWith(files, options = {}) {
  const project = folderWith({
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`my suite/${name}`, text])),
    'parity.test.mjs': `import { testSuite } from 'adk-parity/vitest';
      testSuite(${JSON.stringify({ suite: 'my suite', repeats: 1, ...options })});`,
  });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/adk-parity'));
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(project, 'node_modules/vitest'));
  return project;
}

test('each case is a test with the verdict of the command, and nothing is left behind', async () => {
  const project = projectWith({
    ...PINNED,
    ...pairWithTool('same', { fields: 'via: [run, server]' }),
    ...pairWithTool('unlike', { js: 'return { n: 3 };' }),
    ...pairWithTool('unloadable', { pyTop: 'import no_such_module' }),
    'cases/unreadable.yaml': 'agent: same\nqueries: Go',
  });
  const [suite, scratch] = [join(project, 'my suite'), folderWith()];
  const before = readdirSync(suite, { recursive: true });
  const { exitCode, tests } = await vitestIn(project, { args: ['--testTimeout=1'], env: { TMPDIR: scratch } });
  expect(exitCode).toBe(1);
  expect(tests).toEqual({
    pinned: 'passed',
    'same@run': 'passed',
    'same@server': 'passed',
    unlike: expect.stringContaining("so it is probably the port's"),
    unloadable: expect.stringMatching(/The case is broken\. .*No module named 'no_such_module'/),
    unreadable: expect.stringContaining('"queries" must be a list'),
  });
  expect(tests.unlike).toContain('/turns/0/actor/result/act/n (turn 1)\n  adk-python 2.17.1: 1\n  adk-js 2.0.0: 3');
  expect(tests.unlike).toContain("npx adk-parity run --suite 'my suite' --repeats 1 --filter unlike");
  expect(tests.unlike).toContain("npx adk-parity show unlike --suite 'my suite'");
  expect(readdirSync(suite, { recursive: true })).toEqual(before);
  expect(readdirSync(scratch).filter((name) => name.startsWith('adk-parity'))).toEqual([]);

  const { stdout } = await parity(['run', '--repeats', '1'], suite);
  expect(verdictsIn(suite)).toEqual({
    pinned: 'known',
    'same@run': 'match',
    'same@server': 'match',
    unlike: 'diverged',
    unloadable: 'broken',
    unreadable: 'broken',
  });
  const [, title] = /^new (.*) \(/m.exec(stdout);
  expect(tests.unlike).toContain(title);
});

test('options reach the harness and the command, but the values of variables are not shown', {
  tags: 'slow',
}, async () => {
  const reads = pairWithTool('reads', { pyTop: 'import os\nos.environ["TOKEN"]' });
  const { tests } = await vitestIn(projectWith({ ...PINNED, ...reads }, { strict: true, env: { TOKEN: 'sesame' } }));
  expect(tests.pinned).toContain('--strict --env TOKEN --filter pinned');
  expect(tests.pinned).not.toContain('sesame');
  expect(tests.reads).not.toContain('broken');
});

test('a stale known difference fails the run, unless its case is left out', { tags: 'slow' }, async () => {
  const project = projectWith({ ...pairWithTool('fixed', {}), ...pairWithTool('other', {}), ...pinning('fixed') });
  expect(await vitestIn(project)).toMatchObject({
    exitCode: 1,
    tests: { fixed: 'passed', other: 'passed' },
    output: expect.stringContaining('Stale: The counts differ (counts)'),
  });
  expect(await vitestIn(project, { args: ['-t', 'other'] })).toMatchObject({
    exitCode: 0,
    tests: { fixed: 'skipped', other: 'passed' },
  });
});

test.each([
  [{ suite: 'nowhere' }, 'nowhere: there is no such folder'],
  [{ candidate: 'js@./nowhere' }, 'nowhere'],
])('with the options %o, it fails with the cause', async (options, cause) => {
  expect(await vitestIn(projectWith(PINNED, options))).toMatchObject({
    exitCode: 1,
    output: expect.stringMatching(new RegExp(`Error: .*${cause}`)),
  });
});

test('two agents in one language run on it, as with the command', { tags: 'slow' }, async () => {
  const project = projectWith({
    ...pairWithTool('old', {}),
    ...pairWithTool('new', { js: 'return { n: 2 };' }),
    'cases/old.yaml': `agent: {reference: agents/ts/old.ts, candidate: agents/ts/old.ts}\n${ACT}`,
    'cases/new.yaml': `agent: {reference: agents/ts/old.ts, candidate: agents/ts/new.ts}\n${ACT}`,
  });
  expect((await vitestIn(project)).tests).toEqual({
    old: 'passed',
    new: expect.stringContaining('it probably comes of the change to the agent'),
  });
});
