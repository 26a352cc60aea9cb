import { closeSync, openSync } from 'node:fs';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { execa, type Options } from 'execa';
import { outputIn } from './output-files.ts';
import type { LaunchContext, Launcher, Runtime } from './runtime.ts';

/** Starts a fresh CLI process for every run. */
export function coldLauncher({ command: [program, ...leading] }: Runtime, { reaper }: LaunchContext): Launcher {
  return {
    async launch(call) {
      const logs = [openSync(call.stdout, 'a'), openSync(call.stderr, 'a')];
      const child = execa(program, [...leading, ...call.args], {
        cwd: call.cwd,
        env: call.env,
        extendEnv: false,
        // execa's types list only the first few descriptor numbers.
        stdio: [call.inputPort ? 'pipe' : 'ignore', logs[0], logs[1]] as Options['stdio'],
        detached: true,
        reject: false,
      });
      logs.forEach(closeSync);
      if (child.stdin && call.inputPort) pipeline(connect(call.inputPort, '127.0.0.1'), child.stdin, () => {});
      const kill = reaper.adopt(child.pid);
      return {
        ...outputIn(call),
        kill,
        stop: kill,
        exited: child.then(({ exitCode }) => exitCode ?? null).finally(kill),
      };
    },
    async close() {},
  };
}
