/** @module-tag slow */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openHarness } from '../../harness/library/index.ts';
import { folderWith, parity, resultsIn, write } from '../support/command.ts';

const agent = (top, rest = '') => `from google.adk.agents import LlmAgent
${top}
root_agent = LlmAgent(name="clerk", model="gemini-2.5-flash", instruction=PROMPT)
${rest}`;
const WORDS = 'PROMPT = "Help."';

const LAYOUTS: Record<string, [string, Record<string, string>]> = {
  // The helper is reached by two spellings, and would raise if it ran twice.
  regular: [
    'acme/agents/clerk',
    {
      'acme/__init__.py': '',
      'acme/words.py': WORDS,
      'acme/agents/__init__.py': '',
      'acme/agents/clerk/__init__.py': 'from . import agent',
      'acme/agents/clerk/helper.py': 'import sys\nassert not hasattr(sys, "helped")\nsys.helped = True',
      'acme/agents/clerk/agent.py': agent(
        'from acme.words import PROMPT\nfrom . import helper\nimport acme.agents.clerk.helper',
      ),
    },
  ],
  namespace: [
    'acme/agents/calendar',
    {
      'acme/texts.py': WORDS,
      'acme/words.py': 'from acme.texts import PROMPT',
      'acme/agents/calendar/agent.py': agent('from ...words import PROMPT'),
    },
  ],
  'app-named-like-top': [
    'acme/agents/acme',
    {
      'acme/__init__.py': '',
      'acme/words.py': WORDS,
      'acme/agents/acme/__init__.py': '',
      'acme/agents/acme/agent.py': agent(
        'from google.adk.apps import App\nfrom acme import words\nPROMPT = words.PROMPT',
        'app = App(name="acme", root_agent=root_agent)\ndel root_agent',
      ),
    },
  ],
};

const FILES = Object.fromEntries([
  [
    'clerk.ts',
    `import { LlmAgent } from '@google/adk';
export const rootAgent = new LlmAgent({ name: 'clerk', model: 'gemini-2.5-flash', instruction: 'Help.' });`,
  ],
  ...Object.entries(LAYOUTS).flatMap(([name, [folder, files]]) => [
    [
      `cases/${name}.yaml`,
      `agent: {py: py/${name}/src/${folder}, ts: clerk.ts}\nvia: [run, server, a2a, ag-ui]\nqueries: [Hi]\nmodel: [Hello.]`,
    ],
    ...Object.entries(files).map(([file, text]) => [`py/${name}/src/${file}`, text]),
  ]),
]);

test.each([
  ['warm', [], 12],
  ['cold', ['--cold', '--filter', 'regular'], 4],
])('a sub-package of a src layout loads on every surface, %s', async (_name, flags, count) => {
  const suite = folderWith(FILES);
  const listing = () => readdirSync(join(suite, 'py'), { recursive: true });
  const before = listing();
  const { exitCode, stdout, stderr } = await parity(['run', '--repeats', '1', ...flags], suite);
  expect(exitCode, stdout + stderr).toBe(0);
  expect(resultsIn(suite).cases).toHaveLength(count);
  expect(listing()).toEqual(before);
});

test('check loads it, and reads its outline', async () => {
  const { exitCode, stdout } = await parity(['check'], folderWith(FILES));
  expect(stdout).toContain('3 of 3 compared pairs are twins');
  expect(exitCode).toBe(0);
});

test('an edit to the enclosing package reaches a warm harness', async () => {
  const suite = folderWith(FILES);
  const harness = await openHarness({ suite, repeats: 1 });
  onTestFinished(() => harness.close());
  expect((await harness.run('regular@run')).verdict).toBe('match');
  write(suite, { 'py/regular/src/acme/words.py': 'PROMPT = "Refuse."' });
  expect((await harness.run('regular@run')).verdict).toBe('diverged');
});

test('an edit to the enclosing package ends an earlier result', async () => {
  const suite = folderWith(FILES);
  const run = (filter) => parity(['run', '--repeats', '1', '--filter', filter], suite);
  await run('@run');
  write(suite, { 'py/namespace/src/acme/texts.py': 'PROMPT = "Refuse."' });
  await run('regular@run');
  expect(resultsIn(suite).earlier.cases.map(({ id }) => id)).toEqual(['app-named-like-top@run']);
});
