import { setMaxListeners } from 'node:events';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runtimeName } from '../core/side-names.ts';
import type { Gateway } from '../model/gateway.ts';
import { coldLauncher } from '../runtimes/cold.ts';
import { AgUiAdapter } from '../runtimes/py/ag-ui-adapter.ts';
import { Reaper } from '../runtimes/reaper.ts';
import type { LaunchContext, Launcher, Runtime } from '../runtimes/runtime.ts';
import { warmLauncher } from '../runtimes/warm.ts';
import type { Databases } from './database/database.ts';
import { EmbeddedDatabases } from './database/embedded.ts';
import { ExternalDatabases } from './database/external.ts';
import type { Execution } from './execution.ts';

const HOUR_MS = 3_600_000;

/** The processes, the gateway and the scratch folder that all runs share. */
export class SharedResources {
  private readonly launchers = new Map<Runtime, Launcher>();
  private readonly newLauncher: (runtime: Runtime) => Launcher;
  readonly agUiAdapter: AgUiAdapter;
  readonly databases: Databases;
  private readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), 'adk-parity-')));
  private readonly reaper = new Reaper(this.scratch);
  private readonly keepAlive = setInterval(() => {}, HOUR_MS).unref();
  private pairsBegun = 0;
  private pairsUnderWay = 0;

  /** `expectedPairs` decides how many workers pay off, until more pairs than that have been asked for. */
  constructor(
    { jobs, cold, postgres, signal, notify }: Execution,
    readonly gateway: Gateway,
    expectedPairs: number,
  ) {
    const runs = () => Math.max(expectedPairs, this.pairsBegun);
    const context: LaunchContext = {
      scratch: this.scratch,
      reaper: this.reaper,
      jobs,
      signal,
      get runs() {
        return runs();
      },
    };
    this.agUiAdapter = new AgUiAdapter(context, notify);
    this.databases = postgres ? new ExternalDatabases(postgres) : new EmbeddedDatabases(context);
    this.newLauncher = (runtime) => {
      const onFallback = (cause: string) =>
        notify(
          `${runtimeName(runtime)} runs cold, with a fresh process for each run, because no warm worker starts: ${cause}`,
        );
      return cold ? coldLauncher(runtime, context) : warmLauncher(runtime, context, onFallback);
    };
    setMaxListeners(0, signal);
  }

  launcherOf(runtime: Runtime): Launcher {
    const launcher = this.launchers.get(runtime) ?? this.newLauncher(runtime);
    this.launchers.set(runtime, launcher);
    return launcher;
  }

  /** Keeps Node running during the work, as nothing else here does. A program that never calls `close` thus still ends. */
  async holdForPair<Result>(work: () => Promise<Result>): Promise<Result> {
    this.pairsBegun++;
    this.pairsUnderWay++;
    this.keepAlive.ref();
    try {
      return await work();
    } finally {
      if (--this.pairsUnderWay === 0) {
        this.keepAlive.unref();
        this.reaper.removeDiscarded();
      }
    }
  }

  /** A new folder, which lasts until it is discarded or the resources are closed. */
  newFolder(): string {
    return mkdtempSync(join(this.scratch, 'run-'));
  }

  discard(folder: string): void {
    this.reaper.discard(folder);
  }

  async close(): Promise<void> {
    clearInterval(this.keepAlive);
    await Promise.all([...this.launchers.values()].map((launcher) => launcher.close()));
    await this.agUiAdapter.close();
    await this.databases.close();
    this.gateway.close();
    await this.reaper.close();
  }
}
