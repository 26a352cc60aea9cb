import { join } from 'node:path';
import { execa } from 'execa';
import { folderWith, read } from './command.ts';

/** Runs a project's own Vitest. `tests` has each test's failure, or else its status. */
export async function vitestIn(project, { args = [], env = {} } = {}) {
  const out = folderWith();
  const report = ['--reporter=json', `--outputFile=${join(out, 'report.json')}`, '--reporter=default'];
  const { exitCode, all } = await execa(
    process.execPath,
    [join(project, 'node_modules/vitest/vitest.mjs'), 'run', ...report, ...args],
    { cwd: project, env: { ...env, NO_COLOR: '1' }, reject: false, all: true },
  );
  const results = JSON.parse(read(out, 'report.json')).testResults.flatMap((file) => file.assertionResults);
  const tests = Object.fromEntries(results.map((each) => [each.title, each.failureMessages?.[0] ?? each.status]));
  return { exitCode, output: all, tests };
}
