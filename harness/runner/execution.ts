import type { Both } from '../core/sides.ts';
import type { LiveProxy } from '../model/live/proxy.ts';
import type { Runtime } from '../runtimes/runtime.ts';

/** On what, and under which limits, cases are run. */
export interface Execution {
  runtimes: Both<Runtime>;
  jobs: number;
  timeoutSeconds: number;
  /** Start a fresh CLI process for each run, instead of using warm workers. */
  cold: boolean;
  /** Variables for every agent. */
  env: Record<string, string>;
  live?: LiveProxy;
  notify(message: string): void;
  signal: AbortSignal;
}
