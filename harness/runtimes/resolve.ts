import { InputError } from '../core/errors.ts';
import type { Notify } from './install.ts';
import { installPinnedJs } from './js/install.ts';
import { jsRuntime } from './js/runtime.ts';
import { installPinnedPy } from './py/install.ts';
import { pyRuntime } from './py/runtime.ts';
import type { Runtime } from './runtime.ts';

/** Finds the runtime that `--reference` or `--candidate` names, installing it if need be. */
export async function resolveRuntime(spec: string, notify: Notify): Promise<Runtime> {
  if (spec === 'py') return pyRuntime(await installPinnedPy(notify));
  if (spec === 'js') return jsRuntime(await installPinnedJs(notify));
  throw new InputError(`"${spec}" is not a runtime.\nWrite py or js.`);
}
