import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { resolveRuntime } from '../../harness/runtimes/resolve.ts';
import { folderWith, parity, ROOT, read, suiteWith } from '../support/command.ts';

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

test('the folder of a `run` case shows the difference by itself, and holds no local path and no secret', async () => {
  const suite = suiteWith(['function_tools'], {
    'cases/sweep.yaml':
      'agent: function_tools\nenv: [SHOP_TOKEN]\nqueries: [Sweep]\nmodel: [{ call: sweep_floor }, I cannot.]\n',
    'agents/py/function_tools/.env': 'OTHER=hush-hush\n',
  });
  const { exitCode, stderr } = await parity(['repro', 'sweep', '--out', 'out'], suite, {
    env: { SHOP_TOKEN: 'hush-hush' },
  });
  expect(exitCode, stderr).toBe(0);

  const { py, js } = await runAlone(join(suite, 'out'));
  expect(py).toContain('pantry: result of sweep_floor: {"error"');
  expect(js).toContain('Function sweep_floor is not found');
  expect(js).not.toContain('result of sweep_floor');
  expect(read(suite, 'out/ISSUE.md')).toMatch(
    /^# A call to an unknown tool.*- adk-python 2.17.1\n- adk-js 2.0.0.*`SHOP_TOKEN`.*node repro.mjs.*result of sweep_floor.*is not found/s,
  );
  for (const unwanted of [suite, ROOT, 'hush-hush']) expect(allTextIn(join(suite, 'out'))).not.toContain(unwanted);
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
