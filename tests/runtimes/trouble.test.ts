import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lastException } from '../../harness/runtimes/py/failure.ts';
import { pyRuntime } from '../../harness/runtimes/py/runtime.ts';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, ROOT, resultsIn, suiteWith } from '../support/command.ts';

const CLI = 'lib/python3.11/site-packages/google/adk/cli';
const environmentWith = (files) =>
  folderWith({ 'bin/adk': '', 'lib/python3.11/site-packages/google_adk-1.25.0.dist-info/METADATA': '', ...files });

test('process pools, the Interactions API and a long load error, on the real runtimes', async () => {
  const suite = suiteWith([], {
    ...pairWithTool('pools', {
      pyTop: `import multiprocessing
from concurrent.futures import ProcessPoolExecutor
def square(n): return n * n
def by(method):
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context(method)) as pool:
        return pool.submit(square, 3).result()`,
      py: 'return {"n": [by(method) for method in ("spawn", "fork", "forkserver")]}',
      js: 'return { n: [9, 9, 9] };',
    }),
    ...pairWithTool('settings', {
      jsTop: "import { z } from 'zod'; z.object({ SHOP_URL: z.string() }).parse(process.env);",
    }),
    'cases/chat.yaml': `agent: chat
queries: [Hi, Bye]
model: [Hello., Goodbye.]
expect: {texts: [Hello., Goodbye.], requests: [{config: {interactionsApi: new}}, {config: {interactionsApi: continued}}]}`,
    'agents/py/chat/agent.py': `from google.adk.agents import LlmAgent
from google.adk.models import Gemini
root_agent = LlmAgent(name="chat", model=Gemini(model="gemini-2.5-flash", use_interactions_api=True))`,
    'agents/ts/chat.ts': `import { Gemini, LlmAgent } from '@google/adk';
export const rootAgent = new LlmAgent({ name: 'chat', model: new Gemini({ model: 'gemini-2.5-flash', useInteractionsApi: true }) });`,
  });
  await parity(['run', '--repeats', '1', '--timeout', '120'], suite);
  expect(resultsIn(suite).cases).toMatchObject([
    { id: 'chat', verdict: 'match' },
    { id: 'pools', verdict: 'match' },
    { id: 'settings', problem: { cause: expect.stringMatching(/does not load: \[.*SHOP_URL.*\]\n.*--env/) } },
  ]);
}, 240_000);

test('a runtime that cannot start is not blamed on the agent', async () => {
  const environment = environmentWith({ 'bin/adk': 'import lost_dependency' });
  mkdirSync(join(environment, CLI), { recursive: true });
  symlinkSync(join(ROOT, '.runtimes/py-pinned/bin/python'), join(environment, 'bin/python'));
  const suite = suiteWith([], pairWithTool('fine', {}));
  const sides = ['--reference', `py@${environment}`, '--candidate', `py@${environment}`];
  const { exitCode, stderr } = await parity(['run', '--repeats', '1', '--cold', ...sides], suite);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/py@1\.25\.0 does not start, even without an agent: .*lost_dependency/);
});

test.each([
  [{ [`${CLI}/utils/service_factory.py`]: '' }, ['--session_service_uri', '--artifact_service_uri']],
  [{ [`${CLI}/cli_tools_click.py`]: '' }, []],
])('adk-python gets only the storage flags that its release has', (files, flags) => {
  const args = pyRuntime(environmentWith(files)).runArguments({ path: '/a' }, { replay: '/r', sessionStem: '/s' });
  expect(args.filter((arg) => /^--(in_memory|\w+_service_uri)$/.test(arg))).toEqual(flags);
});

test('a long Python error keeps its end', () => {
  const stderr = `Traceback (most recent call last):\n  File "a.py", line 1\n    load()\nValueError: ${'field\n'.repeat(300)}SHOP_URL\n`;
  expect(lastException(stderr)).toMatch(/^ValueError: field .* SHOP_URL$/);
});
