import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { exampleOf } from '../../harness/starter/example-value.ts';
import { folderWith, parity, ROOT, read, resultsIn, verdictsIn } from '../support/command.ts';

const PROJECT = {
  'py/pyproject.toml': '',
  'py/src/shop/__init__.py': '',
  'py/src/shop/clerk/agent.py': `import os
from google.adk.agents import LlmAgent
root_agent = LlmAgent(name="clerk", model="gemini-2.5-flash", instruction="Serve {guest} at " + os.environ["SHOP"])`,
  'ts/src/agent.ts': `import { LlmAgent } from '@google/adk';
export const rootAgent = new LlmAgent({ name: 'clerk', model: 'gemini-2.5-flash', instruction: 'Serve {guest} at ' + process.env.SHOP });`,
};
const [PY, TS] = ['py/src/shop/clerk', 'ts/src/agent.ts'];
const AGENTS = ['--py', PY, '--ts', TS];
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

test('it writes a suite that runs on existing agents', async () => {
  const project = folderWith({ ...PROJECT, [`${PY}/.env`]: 'SHOP=Spoke\nGOOGLE_API_KEY=unused' });
  const { exitCode, stdout } = await parity(['init', 'my suite', '--py', `${PY}/agent.py`, '--ts', 'ts/src'], project);
  expect(exitCode).toBe(0);
  expect(stdout).toContain("adk-parity run --suite 'my suite'");

  const suite = join(project, 'my suite');
  const settings = read(suite, 'parity.yaml');
  expect(parse(settings)).toEqual({ agent: { py: `../${PY}`, ts: `../${TS}` }, envFile: `../${PY}/.env` });
  const [, schema] = /^# yaml-language-server: \$schema=(.+)/.exec(settings);
  expect(read(suite, schema)).toBe(read(ROOT, 'parity.schema.json'));
  expect((await parity(['run', '--repeats', '1'], suite)).exitCode).toBe(0);
  expect(verdictsIn(suite)).toEqual({ hello: 'match' });
});

test.each(['sequential_output_keys', 'object_through_state', 'output_schema_in_agent_node', 'exit_loop_alone'])(
  'the first case fits %s',
  { tags: 'slow' },
  async (name) => {
    const suite = folderWith();
    await parity(['init', '--py', join(ROOT, 'agents/py', name), '--ts', join(ROOT, `agents/ts/${name}.ts`)], suite);
    expect(parse(read(suite, 'cases/hello.yaml')).model).not.toEqual(['Hello.']);
    const { exitCode, stdout } = await parity(['run', '--repeats', '1'], suite);
    expect(exitCode, stdout).toBe(0);
    expect(resultsIn(suite).cases[0].warnings).toEqual([]);
  },
);

test('an agent that does not load is told of, and the suite stays', async () => {
  const project = folderWith(PROJECT);
  const { exitCode, stderr } = await parity(['init', ...AGENTS], project);
  expect(stderr).toMatch(/The case does not run yet:\n.*does not load.*SHOP/);
  expect(exitCode).toBe(0);
  expect(parse(read(project, 'cases/hello.yaml')).model).toEqual(['Hello.']);
});

test.each([
  [['py/.env'], 'py/.env'],
  [['ts/src/.env'], 'ts/src/.env'],
  [['ts/src/.env', `${PY}/.env`], `${PY}/.env`],
  [['.env'], undefined],
  [['py/.env/pyvenv.cfg'], undefined],
])('of %j, envFile is %s', async (files, envFile) => {
  const project = folderWith({ ...PROJECT, ...Object.fromEntries(files.map((file) => [file, ''])) });
  await parity(['init', '--no-trial', ...AGENTS], project);
  expect(parse(read(project, 'parity.yaml')).envFile).toBe(envFile);
});

test.each([
  [['--py', PY], /^--ts is missing.*\nGive --ts/],
  [['--ts', TS], /^--py is missing.*\nGive --py/],
  [['--py', 'nowhere', '--ts', TS], /^nowhere: there is no such file or folder.\nGive --py/],
  [['--py', PY, '--ts', 'nowhere.ts'], /^nowhere.ts: there is no such file or folder.\nGive --ts/],
  [['--py', TS, '--ts', PY], /Swap --py and --ts/],
  [['--py', 'py/src/shop', '--ts', TS], /no Python agent.*\nDid you mean --py py\/src\/shop\/clerk\?/],
  [['--py', 'py/pyproject.toml', '--ts', TS], /loads an agent from a folder/],
  [['--py', PY, '--ts', 'ts'], /no TypeScript agent.*\nDid you mean --ts ts\/src\/agent.ts\?/],
  [['--py', PY, '--ts', `${PY}/agent.py`], /no TypeScript or JavaScript file/],
])('%j is refused, and nothing is written', async (flags, message) => {
  const project = folderWith(PROJECT);
  const before = listing(project);
  expect(await parity(['init', ...flags], project)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
  expect(listing(project)).toEqual(before);
});

test.each(['parity.yaml', 'parity.yml', 'cases/hello.yaml'])('an existing %s stops it', async (name) => {
  const project = folderWith({ ...PROJECT, [name]: '# mine' });
  const before = listing(project);
  const { exitCode, stderr } = await parity(['init', ...AGENTS], project);
  expect([exitCode, read(project, name), listing(project)]).toEqual([2, '# mine', before]);
  expect(stderr).toContain(`${name}: this file already exists`);
});

test('it keeps the other files that it would write', async () => {
  const project = folderWith({ ...PROJECT, '.gitignore': 'mine', 'case.schema.json': 'mine' });
  expect(await parity(['init', '--no-trial', ...AGENTS], project)).toMatchObject({ exitCode: 0, stderr: '' });
  expect([read(project, '.gitignore'), read(project, 'case.schema.json')]).toEqual(['mine', 'mine']);
});

test('without agents, it writes the sample', async () => {
  const project = folderWith();
  expect((await parity(['init', 'new'], project)).stdout).toContain('Run it with:  adk-parity run --suite new');
  expect((await parity(['list'], join(project, 'new'))).stdout).toMatch(/^order-tea/);
  expect(existsSync(join(project, 'new/parity.yaml'))).toBe(false);
});

test('an example meets the references, choices and bounds of its schema', () => {
  const properties = {
    size: { $ref: '#/$defs/Size' },
    day: { anyOf: [{ type: 'string', format: 'date' }, { type: 'null' }] },
    counts: { type: 'ARRAY', minItems: '2', items: { type: 'INTEGER', minimum: 5 } },
    code: { type: 'string', maxLength: 2 },
  };
  const schema = { properties, required: Object.keys(properties), $defs: { Size: { enum: ['S', 'L'] } } };
  expect(exampleOf(schema)).toEqual({ size: 'S', day: '2000-01-01', counts: [5, 5], code: 'ex' });
});
