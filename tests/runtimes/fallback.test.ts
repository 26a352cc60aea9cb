import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsRuntime } from '../../harness/runtimes/js/runtime.ts';
import { Reaper } from '../../harness/runtimes/reaper.ts';
import { warmLauncher } from '../../harness/runtimes/warm.ts';
import { folderWith } from '../support/command.ts';

test('a runtime whose entry point is elsewhere runs cold, and that is said once', async () => {
  const project = folderWith({
    'node_modules/@google/adk/package.json': '{"version": "9.0.0"}',
    'node_modules/@google/adk-devtools/package.json': '{"bin": {"adk": "adk.js"}}',
    'node_modules/@google/adk-devtools/adk.js': 'console.log("ran", process.argv[2]); process.exitCode = 7;',
  });
  const reaper = new Reaper();
  const causes = [];
  const context = { scratch: project, reaper, jobs: 1, runs: 2, signal: new AbortController().signal };
  const launcher = warmLauncher(jsRuntime(project), context, (cause) => causes.push(cause));
  for (const name of ['first', 'second']) {
    const cli = await launcher.launch({
      args: [name],
      cwd: project,
      env: {},
      stdout: join(project, name),
      stderr: join(project, 'errors'),
    });
    expect([await cli.exited, cli.output('stdout')]).toEqual([7, `ran ${name}\n`]);
  }
  await Promise.all([launcher.close(), reaper.close()]);
  expect(causes).toEqual([expect.stringContaining('no createProgram')]);
});
