import { resolve } from 'node:path';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import type { Both } from '../core/sides.ts';
import { both, bothAtOnce } from '../core/sides.ts';
import { Baseline } from '../runner/baseline/baseline.ts';
import { checkedPostgresUrl } from '../runner/database/external.ts';
import type { Execution } from '../runner/execution.ts';
import { soleLanguageOf } from '../runner/languages.ts';
import type { Notify } from '../runtimes/install.ts';
import { folderFromSpec, resolveRuntime } from '../runtimes/resolve.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { DEFAULTS } from './options.ts';

export interface ExecutionRequest
  extends Both<string>,
    Pick<Execution, 'jobs' | 'cold' | 'env' | 'notify' | 'postgres'> {
  timeout: number;
  /** The folder that receives the reference's observations. */
  saveBaseline?: string;
}

const SAVED = /^saved(?:@(.*))?$/s;

/** Fills in the runtimes that were not named. Agents that are all in one language run on it on both sides. */
export function specsFor(given: Partial<Both<string>>, agents: Case['agent'][], savesBaseline = false): Both<string> {
  const language = soleLanguageOf(agents, savesBaseline || SAVED.test(given.reference ?? ''));
  return both((side) => given[side] ?? language ?? DEFAULTS[side]);
}

/** Finds both runtimes, and installs those that are missing. */
export function resolveRuntimes(specs: Both<string>, notify: Notify): Promise<Both<Runtime>> {
  return bothAtOnce((side) => resolveRuntime(specs[side], notify));
}

export async function resolveExecution(request: ExecutionRequest): Promise<Omit<Execution, 'signal'>> {
  const { jobs, timeout, cold, env, notify, saveBaseline } = request;
  const postgres = request.postgres === undefined ? undefined : checkedPostgresUrl(request.postgres);
  if (SAVED.test(request.candidate))
    throw new InputError(`${request.candidate}: only the reference can be a baseline.\nName it as the reference.`);
  const [saved, folder] = SAVED.exec(request.reference) ?? [];
  if (saved && saveBaseline !== undefined)
    throw new InputError(
      `${saved}: a baseline is saved from a reference that runs.\nLeave out --reference, or name a runtime.`,
    );
  if (saved && !folder) throw new InputError(`${saved}: the baseline's folder is missing.\nWrite it as:  saved@DIR`);
  const runtimes = folder
    ? { reference: Baseline.open(folderFromSpec(folder)), candidate: await resolveRuntime(request.candidate, notify) }
    : await resolveRuntimes(request, notify);
  const saveTo = saveBaseline === undefined ? undefined : new Baseline(resolve(saveBaseline), runtimes.reference);
  return { runtimes, saveTo, jobs, timeoutSeconds: timeout, cold, env, postgres, notify };
}
