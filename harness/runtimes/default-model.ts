import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { InputError } from '../core/errors.ts';
import { type Both, SIDES } from '../core/sides.ts';
import type { Notify } from './install.ts';
import { resolveRuntime } from './resolve.ts';
import type { Runtime } from './runtime.ts';

// This finds an editable installation too, without the seconds that loading ADK takes.
const PRINT_PACKAGE_FOLDER =
  "from importlib.util import find_spec; print(find_spec('google.adk').submodule_search_locations[0])";

/** The model that the reference gives an agent that names none. adk-js and early adk-python have no such default. */
export async function defaultModelOf(runtimes: Both<Runtime>, notify: Notify): Promise<string> {
  for (const side of SIDES) {
    const model = await declaredDefault(runtimes[side]);
    if (model) return model;
  }
  const pinned = await declaredDefault(await resolveRuntime('py', notify));
  if (pinned) return pinned;
  throw new InputError('Neither runtime has a default model.\nName one with --model.');
}

async function declaredDefault({ runtime, command: [python], env }: Runtime): Promise<string | undefined> {
  if (runtime !== 'py') return undefined;
  const { stdout } = await execa(python, ['-I', '-B', '-c', PRINT_PACKAGE_FOLDER], { env, cleanup: false });
  const file = join(stdout, 'agents', 'llm_agent.py');
  return existsSync(file)
    ? /^\s*DEFAULT_MODEL\b[^=\n]*= *['"](.+?)['"]/m.exec(readFileSync(file, 'utf8'))?.[1]
    : undefined;
}
