import { type Both, bothAtOnce } from '../core/sides.ts';
import type { Execution } from '../runner/execution.ts';
import type { Notify } from '../runtimes/install.ts';
import { resolveRuntime } from '../runtimes/resolve.ts';
import type { Runtime } from '../runtimes/runtime.ts';

export interface ExecutionRequest extends Both<string>, Pick<Execution, 'jobs' | 'cold' | 'env' | 'notify'> {
  timeout: number;
}

/** Finds both runtimes, and installs those that are missing. */
export function resolveRuntimes(specs: Both<string>, notify: Notify): Promise<Both<Runtime>> {
  return bothAtOnce((side) => resolveRuntime(specs[side], notify));
}

export async function resolveExecution(request: ExecutionRequest): Promise<Omit<Execution, 'signal'>> {
  const { jobs, timeout, cold, env, notify } = request;
  return { runtimes: await resolveRuntimes(request, notify), jobs, timeoutSeconds: timeout, cold, env, notify };
}
