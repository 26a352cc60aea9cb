import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { isFolder } from '../files/paths.ts';
import type { Notify } from './install.ts';
import { installJs } from './js/install.ts';
import { jsRuntime } from './js/runtime.ts';
import { installPy } from './py/install.ts';
import { pyRuntime } from './py/runtime.ts';
import type { Runtime } from './runtime.ts';

const LANGUAGES = {
  py: { install: installPy, open: pyRuntime },
  js: { install: installJs, open: jsRuntime },
};

/** Finds the runtime that `--reference` or `--candidate` names, installing it if need be. */
export async function resolveRuntime(spec: string, notify: Notify): Promise<Runtime> {
  const [, language, where] = /^(py|js)(?:@(.+))?$/s.exec(spec) ?? [];
  if (!language)
    throw new InputError(
      `"${spec}" is not a runtime.\nWrite py or js, with @VERSION or @PATH if you want another than the pinned one.`,
    );
  const { install, open } = LANGUAGES[language as keyof typeof LANGUAGES];
  if (where === undefined || /^\d+\.\d+\.\d+[\w.+-]*$/.test(where)) return open(await install(where, notify));
  const folder = folderFromSpec(where);
  if (isFolder(folder)) return open(folder);
  throw new InputError(
    `${spec}: "${where}" is neither a full version nor a folder.\nWrite a version such as 2.7.1, or the path of a ${language === 'py' ? 'virtual environment' : 'project or checkout'}.`,
  );
}

/** The shell does not expand a tilde that follows the @. */
export const folderFromSpec = (where: string): string => resolve(where.replace(/^~(?=\/|$)/, homedir()));
