import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { resolveRuntime } from '../../harness/runtimes/resolve.ts';
import { folderWith, parity, ROOT, read } from '../support/command.ts';

/** Runs the script from another place, with nothing but the runtimes and a bare environment. */
async function runAlone(written, env = {}) {
  const moved = folderWith();
  cpSync(written, moved, { recursive: true });
  const runtimes = await Promise.all(['py', 'js'].map((spec) => resolveRuntime(spec, () => {})));
  const args = ['repro.mjs', ...runtimes.map(({ installation }) => installation)];
  const { stdout } = await execa(process.execPath, args, {
    cwd: moved,
    extendEnv: false,
    env: { PATH: '/usr/bin:/bin', ...env },
  });
  const [, py, js] = stdout.split(/^== .* ==$/m);
  return { py, js };
}

const allTextIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => read(entry.parentPath, entry.name))
    .join('\n');

const SHOP = {
  'prompts/clerk.txt': 'Keep the shop.',
  'py/acme/__init__.py': '',
  'py/acme/payroll.py': 'SALARY = "not-for-sharing"\n',
  'py/acme/words.py':
    'from pathlib import Path\nPROMPT = (Path(__file__).parents[2] / "prompts" / "clerk.txt").read_text()\n',
  'py/acme/clerk/__init__.py': '',
  'py/acme/clerk/.env': 'OTHER=not-for-sharing\n',
  'py/acme/clerk/agent.py': `from google.adk.agents import LlmAgent
from acme.words import PROMPT
def till() -> dict:
    """Opens the till."""
    return {"key": "none"}
root_agent = LlmAgent(name="clerk", model="gemini-2.5-flash", instruction=PROMPT, tools=[till])
`,
  'ts/clerk.ts': `import { readFileSync } from 'node:fs';
import { FunctionTool, LlmAgent } from '@google/adk';
const instruction = readFileSync(new URL('../prompts/clerk.txt', import.meta.url), 'utf8');
const till = new FunctionTool({ name: 'till', description: 'Opens the till.', execute: () => ({ key: process.env.SHOP_TOKEN }) });
export const rootAgent = new LlmAgent({ name: 'clerk', model: 'gemini-2.5-flash', instruction, tools: [till] });
`,
  'cases/open.yaml':
    'agent: { py: py/acme/clerk, ts: ts/clerk.ts }\nenv: [SHOP_TOKEN]\nqueries: [Open]\nmodel: [{ call: till }, Done.]\n',
};

test('the folder of a `run` case shows the difference by itself, and holds no local path, secret or unused file', async () => {
  const suite = folderWith(SHOP);
  const { exitCode, stderr } = await parity(['repro', 'open', '--out', 'out'], suite, {
    env: { SHOP_TOKEN: 'not-for-sharing' },
  });
  expect(exitCode, stderr).toBe(0);

  const { py, js } = await runAlone(join(suite, 'out'), { SHOP_TOKEN: 'mine' });
  expect(py).toContain('clerk: result of till: {"key":"none"}');
  expect(js).toContain('clerk: result of till: {"key":"mine"}');
  await expect(runAlone(join(suite, 'out'))).rejects.toThrow('not set: SHOP_TOKEN');
  expect(read(suite, 'out/ISSUE.md')).toMatch(
    /^# .*`till`.*- adk-python 2.17.1\n- adk-js 2.0.0.*`SHOP_TOKEN`.*node repro.mjs.*"key":"none".*"key":"{env:SHOP_TOKEN}"/s,
  );
  for (const unwanted of [suite, ROOT, 'not-for-sharing'])
    expect(allTextIn(join(suite, 'out'))).not.toContain(unwanted);
});

test('the folder of a `server` case answers a pending call, and shows the difference by itself', async () => {
  const out = folderWith();
  const { exitCode, stderr } = await parity(['repro', 'confirmations/approval-as-text', '--out', out], ROOT);
  expect(exitCode, stderr).toBe(0);

  const { py, js } = await runAlone(out);
  expect(py).toMatch(/turn 2.*result of close_account: {"closed":"7"}/s);
  expect(js).toMatch(/turn 2.*This tool call is rejected/s);
});

test.each([
  ['widgets/through-database', {}, 'this case needs a database'],
  ['tools/unknown-tool', { 'notes.txt': 'Mine.' }, 'this is not an empty folder'],
  ['tools/unknown-tol', {}, 'tools/unknown-tool'],
])('%s is refused with its cause, and nothing is written', async (id, files, cause) => {
  const out = folderWith(files);
  const { exitCode, stderr } = await parity(['repro', id, '--out', out], ROOT);
  expect([exitCode, stderr, readdirSync(out)]).toEqual([2, expect.stringContaining(cause), Object.keys(files)]);
});
