import type { LiveProxy } from '../model/live/proxy.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import type { Baseline } from './baseline/baseline.ts';

export type Runtimes = { reference: Runtime | Baseline; candidate: Runtime };

/** On what, and under which limits, cases are run. */
export interface Execution {
  runtimes: Runtimes;
  jobs: number;
  timeoutSeconds: number;
  /** Start a fresh CLI process for each run, instead of using warm workers. */
  cold: boolean;
  /** Variables for every agent. */
  env: Record<string, string>;
  /** A server for `store: postgres`, in place of the embedded one. */
  postgres?: string;
  live?: LiveProxy;
  /** Receives the reference's observations. */
  saveTo?: Baseline;
  notify(message: string): void;
  signal: AbortSignal;
}
