import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, parity, read, resultsIn, suiteWith, verdictsIn, write } from '../support/command.ts';

const CHAT = 'agent: plain_chat\nqueries: [Hi]\nmodel: [Hello.]\n';
const run = (suite, ...flags) => parity(['run', '--repeats', '1', ...flags], suite);
const filters = (ids) => ids.flatMap((id) => ['--filter', id]);

test('the scenarios on which the runtimes agree come out as match', async () => {
  const ids = [
    'core/plain-chat',
    'core/callback-pre-empts-model',
    'tools/writes-state',
    'tools/two-calls',
    'workflows/sequential-output-keys',
    'workflows/loop-escalation',
    'workflows/parallel-agents',
  ];
  const out = folderWith();
  expect((await run(out, ...filters(ids))).exitCode).toBe(0);
  expect(verdictsIn(out)).toEqual(Object.fromEntries(ids.map((id) => [id, 'match'])));
});

test('a run keeps its raw files, leaves the agents alone and passes nothing on from the environment', async () => {
  const spy =
    'import os\nfrom google.adk.agents import LlmAgent\nroot_agent = LlmAgent(name="spy", model="gemini-2.5-flash", instruction=" ".join(os.environ.values()))';
  const suite = suiteWith(['plain_chat'], {
    'cases/chat.yaml': CHAT,
    'agents/py/plain_chat/agent.py': spy,
    '.env': 'FROM_FILE=secret-in-file',
  });
  const listing = () => readdirSync(join(suite, 'agents'), { recursive: true });
  const before = listing();
  await parity(['run', '--repeats', '2'], suite, {
    env: { GOOGLE_API_KEY: 'secret-key', DATABASE_URL: 'secret-address' },
  });

  expect(listing()).toEqual(before);
  const repeat = 'runs/cases/chat/repeat-2';
  expect(JSON.parse(read(suite, `${repeat}/replay.json`))).toEqual({ state: {}, queries: ['Hi'] });
  expect(readdirSync(join(suite, repeat, 'candidate')).sort()).toEqual([
    'model-requests.json',
    'observation.json',
    'session.json',
    'stderr.log',
    'stdout.log',
  ]);
  expect(read(suite, `${repeat}/reference/model-requests.json`)).toContain('adk-parity-dummy-key');
  expect(read(suite, `${repeat}/reference/model-requests.json`)).not.toContain('secret');
});

test('a filtered run keeps earlier results while their files are unchanged, and they never fail it', async () => {
  const suite = suiteWith(['plain_chat'], {
    'cases/good.yaml': CHAT,
    'cases/bad.yaml': `${CHAT}expect: {finalText: Bye.}`,
  });
  expect((await run(suite)).exitCode).toBe(1);
  expect((await run(suite, '--filter', 'good')).exitCode).toBe(0);
  expect(read(suite, 'PARITY_REPORT.md')).toMatch(/`bad`\S* \(earlier\) \| diverged \|/);
  expect(read(suite, 'PARITY_REPORT.md')).toContain('**With one repeat, this report holds leads, not findings.**');

  write(suite, { 'cases/bad.yaml': CHAT });
  await run(suite, '--filter', 'good');
  expect(resultsIn(suite)).toMatchObject({ earlier: { cases: [] }, notRun: ['bad'] });
});

test('--update-known adds an entry that fails until it has a reason, and removes it once it is stale', {
  tags: 'slow',
}, async () => {
  const suite = suiteWith(['function_tools'], {
    'cases/freezer.yaml': 'agent: function_tools\nqueries: [Hi]\nmodel: [{call: open_freezer}, Stuck.]',
    'known-differences.yaml': '# Ours.\nfindings: []\n',
  });
  expect((await run(suite, '--update-known')).exitCode).toBe(1);
  const known = read(suite, 'known-differences.yaml');
  expect(known).toContain('# Ours.');
  expect(known).toContain('{case: freezer, path: /turns/0/outcome, py: failed, js: completed}');

  write(suite, { 'known-differences.yaml': known.replace('reason: ""', 'reason: Python raises.') });
  expect((await run(suite)).exitCode).toBe(0);

  write(suite, { 'cases/freezer.yaml': 'agent: function_tools\nqueries: [Hi]\nmodel: [Fine.]' });
  expect(await run(suite)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('1 stale known difference') });
  expect((await run(suite, '--update-known')).exitCode).toBe(0);
  expect(read(suite, 'known-differences.yaml')).not.toContain('freezer');
});
