import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { outputIn } from '../output-files.ts';
import { signalProcess } from '../reaper.ts';
import { type CliCall, type CliProcess, type LaunchContext, type Launcher, WorkerUnavailable } from '../runtime.ts';
import { WorkerProcess } from '../worker-process.ts';

const SCRIPT = join(PACKAGE_ROOT, 'harness', 'runtimes', 'py', 'worker', 'fork_server.py');

const GRACE_MS = 1000;

export interface ForkServerSetup {
  python: string;
  command: string;
  env: Record<string, string>;
  /** Where the server remembers what to preload. */
  memoryFile: string;
  /** The flags that keep `adk run` from storing anything. */
  inMemory: string[];
}

/** One server feeds all jobs. If it dies, the next run starts another. */
export function forkServer(setup: ForkServerSetup, context: LaunchContext): Launcher {
  let server: ForkServer | undefined;
  return {
    async launch(call) {
      if (!server?.process.alive) server = new ForkServer(setup, context);
      return server.launch(call);
    },
    async close() {
      await server?.process.end();
    },
  };
}

interface Job {
  onStart(pid: number): void;
  onExit(exitCode: number | null): void;
}

class ForkServer {
  readonly process: WorkerProcess;
  private readonly jobs = new Map<number, Job>();
  private nextId = 0;

  constructor(
    { python, command, env, memoryFile, inMemory }: ForkServerSetup,
    private readonly context: LaunchContext,
  ) {
    this.process = new WorkerProcess(
      [python, SCRIPT, command, memoryFile, ...inMemory],
      env,
      context,
      ({ id, pid, exitCode }) => {
        const job = this.jobs.get(id ?? -1);
        if (pid) job?.onStart(pid);
        else job?.onExit(exitCode ?? null);
      },
    );
    void this.process.exited.then(() => {
      for (const job of this.jobs.values()) job.onExit(null);
    });
  }

  async launch(call: CliCall): Promise<CliProcess> {
    await this.process.ready;
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      let kill: (() => void) | undefined;
      const exited = new Promise<number | null>((onExited) => {
        this.jobs.set(id, {
          onStart: (pid) => {
            kill = this.context.reaper.adopt(pid);
            const stop = () => {
              if (!this.jobs.has(id)) return;
              // The signal lets the fork note what it had to load, which a kill would not.
              signalProcess(pid, 'SIGUSR1');
              setTimeout(() => kill?.(), GRACE_MS).unref();
            };
            resolve({ ...outputIn(call), exited, kill, stop });
          },
          onExit: (exitCode) => {
            this.jobs.delete(id);
            if (!kill) reject(new WorkerUnavailable('its fork server ended'));
            kill?.();
            onExited(exitCode);
          },
        });
      });
      this.process.send({ ...call, id, notes: join(call.cwd, '..', 'preload-notes.json') });
    });
  }
}
