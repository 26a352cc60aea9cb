import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.ts';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import { outputIn } from '../output-files.ts';
import type { CliCall, CliProcess, LaunchContext, Launcher } from '../runtime.ts';
import { WorkerProcess } from '../worker-process.ts';

const SCRIPT = join(PACKAGE_ROOT, 'dist', 'js-worker.js');

// A run takes a hundredth of the time that a new worker needs, so waiting for a busy one is nearly always quicker.
const PATIENCE_MS = 4000;
// Not so when run after run is slow, as with a live model.
const SLOW_RUN_MS = 500;
const SLOW_SPELL_MS = 12_000;

// Left to itself, V8 lets a worker's garbage grow to several times what is in use.
const SMALL_HEAP = ['--max-semi-space-size=8', '--heap-growing-percent=50'];

const GRACE_MS = 1000;

/** Persistent Node processes that each take one run at a time. */
export class WorkerPool implements Launcher {
  private readonly workers = new Set<Worker>();
  private readonly waiting: ((worker: Worker) => void)[] = [];
  /** The time taken by the latest unbroken series of slow runs. */
  private slowSpell = 0;
  private impatience?: NodeJS.Timeout;

  constructor(
    /** The command's script and the runtime's main module. */
    private readonly entries: string[],
    private readonly context: LaunchContext,
    private readonly nodeFlags: string[],
  ) {}

  async launch(call: CliCall): Promise<CliProcess> {
    const worker = await new Promise<Worker>((resolve) => {
      this.waiting.push(resolve);
      this.dispatch();
    });
    try {
      await worker.process.ready;
      const run = worker.run(call);
      worker.starting = false;
      const started = performance.now();
      void run.exited.then(() => {
        const took = performance.now() - started;
        this.slowSpell = took > SLOW_RUN_MS ? this.slowSpell + took : 0;
        this.release(worker);
      });
      this.dispatch();
      return run;
    } catch (error) {
      this.release(worker);
      throw error;
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.impatience);
    await Promise.all([...this.workers].map((worker) => worker.process.end()));
  }

  private release(worker: Worker): void {
    worker.busy = false;
    clearTimeout(this.impatience);
    this.impatience = undefined;
    this.dispatch();
  }

  private dispatch(): void {
    for (const worker of this.workers) {
      if (worker.busy) continue;
      if (worker.process.alive) this.assign(worker);
      else this.remove(worker);
    }
    const idle = [...this.workers].filter(({ busy }) => !busy);
    // Once runs are quick again, a spare worker only holds memory.
    for (const spare of idle.slice(this.wanted())) spare.process.kill();
    if (this.waiting.length === 0) return;
    if (this.workers.size < this.wanted()) this.grow();
    else if (this.workers.size < this.context.jobs && ![...this.workers].some(({ starting }) => starting)) {
      this.impatience ??= setTimeout(() => this.grow(), PATIENCE_MS);
    }
  }

  private remove(worker: Worker): void {
    this.workers.delete(worker);
    this.context.reaper.discard(worker.process.home);
  }

  /** One worker keeps pace with about three forks of adk-python. */
  private wanted(): number {
    if (this.slowSpell >= SLOW_SPELL_MS) return this.context.jobs;
    return Math.max(1, Math.min(Math.floor(this.context.jobs / 3), Math.floor(this.context.runs / 100)));
  }

  private grow(): void {
    clearTimeout(this.impatience);
    this.impatience = undefined;
    if (this.waiting.length === 0) return;
    const worker = new Worker(this.entries, this.context, this.nodeFlags);
    this.workers.add(worker);
    this.assign(worker);
  }

  private assign(worker: Worker): void {
    const next = this.waiting.shift();
    worker.busy = next !== undefined;
    next?.(worker);
  }
}

class Worker {
  readonly process: WorkerProcess;
  busy = false;
  starting = true;
  private onDone: (exitCode: number | null) => void = () => {};

  constructor(entries: string[], context: LaunchContext, nodeFlags: string[]) {
    this.process = new WorkerProcess(
      [process.execPath, ...SMALL_HEAP, ...nodeFlags, SCRIPT, ...entries],
      {},
      context,
      ({ exitCode }) => this.onDone(exitCode ?? null),
    );
    // A worker that is not fit for another run simply exits, with the code that the command would have had.
    void this.process.exited.then((exitCode) => this.onDone(exitCode));
  }

  run(call: CliCall): CliProcess {
    const { logs } = this.process;
    for (const log of Object.values(logs)) truncateSync(log);
    let output = outputIn(logs);
    let running = true;
    const exited = new Promise<number | null>((resolve) => {
      this.onDone = resolve;
    }).finally(() => {
      running = false;
      for (const stream of ['stdout', 'stderr'] as const)
        writeFileSync(call[stream], readFileSync(logs[stream]).subarray(0, LIMITS.outputBytes + 1));
      output = outputIn(call);
    });
    const kill = () => running && this.process.kill();
    this.process.send(call);
    return {
      exited,
      output: (stream) => output.output(stream),
      outputBytes: () => output.outputBytes(),
      kill,
      stop: () => {
        if (running) this.process.send({ stop: true });
        // An agent that still has work pending keeps the worker from coming to rest.
        setTimeout(kill, GRACE_MS).unref();
      },
    };
  }
}
