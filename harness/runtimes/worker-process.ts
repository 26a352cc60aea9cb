import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { hermeticEnvironment, NO_MODEL } from './environment.ts';
import { type LaunchContext, WorkerUnavailable } from './runtime.ts';

export interface WorkerMessage {
  ready?: boolean;
  id?: number;
  pid?: number;
  port?: number;
  exitCode?: number | null;
}

const START_LIMIT_MS = 120_000;

/**
 * A long-lived helper that takes lines of JSON on descriptor 3 and answers there. Its output goes to two files. It does
 * not keep Node running, so that an idle harness lets its program end.
 */
export class WorkerProcess {
  /** Rejects with WorkerUnavailable when the worker ends before it is ready. */
  readonly ready: Promise<void>;
  readonly exited: Promise<number | null>;
  readonly home: string;
  readonly logs: { stdout: string; stderr: string };
  readonly kill: () => void;
  alive = true;
  private readonly child: ChildProcess;
  private readonly channel: Socket;

  constructor(
    [program, ...args]: [string, ...string[]],
    env: Record<string, string>,
    context: LaunchContext,
    onMessage: (message: WorkerMessage) => void,
  ) {
    const home = mkdtempSync(join(context.scratch, 'worker-'));
    this.home = home;
    this.logs = { stdout: join(home, 'stdout.log'), stderr: join(home, 'stderr.log') };
    const logs = [openSync(this.logs.stdout, 'a'), openSync(this.logs.stderr, 'a')];
    const child = spawn(program, args, {
      cwd: home,
      env: { ...hermeticEnvironment(home, NO_MODEL), ...env },
      stdio: ['ignore', ...logs, 'pipe'],
      detached: true,
    });
    logs.forEach(closeSync);
    this.child = child;
    this.channel = (child.stdio[3] as Socket).on('error', () => {});
    child.unref();
    this.channel.unref();
    const endGroup = context.reaper.adopt(child.pid);
    this.kill = () => {
      this.alive = false;
      endGroup();
    };
    context.signal.addEventListener('abort', this.kill);
    const tooSlow = setTimeout(this.kill, START_LIMIT_MS);
    this.exited = new Promise<number | null>((resolve) =>
      child.on('exit', resolve).on('error', () => resolve(null)),
    ).finally(() => {
      this.kill();
      clearTimeout(tooSlow);
      context.signal.removeEventListener('abort', this.kill);
    });
    this.ready = new Promise((resolve, reject) => {
      let isReady = false;
      createInterface(this.channel)
        .on('error', () => {})
        .on('line', (line) => {
          const message: WorkerMessage = JSON.parse(line);
          if (!message.ready) return onMessage(message);
          isReady = true;
          clearTimeout(tooSlow);
          resolve();
        });
      void this.exited.then(() => isReady || reject(new WorkerUnavailable(this.lastWords())));
    });
  }

  send(message: object): void {
    this.channel.write(`${JSON.stringify(message)}\n`);
  }

  async end(): Promise<void> {
    this.child.ref();
    this.kill();
    await this.exited;
  }

  private lastWords(): string {
    // A harness that is closing may have removed the log already.
    const log = existsSync(this.logs.stderr) ? readFileSync(this.logs.stderr, 'utf8') : '';
    return log.trim().split('\n').at(-1) || 'its worker ended without a word';
  }
}
