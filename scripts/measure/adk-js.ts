import { readFileSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { filesBelow } from '../../harness/files/walk.ts';
import { installJs } from '../../harness/runtimes/js/install.ts';

/** The project that holds the pinned adk-js. Node reports modules by their real paths. */
export const PROJECT = realpathSync(await installJs(undefined, console.error));

export const esmFolderIn = (project: string, name = 'adk'): string =>
  join(project, 'node_modules', '@google', name, 'dist', 'esm');

export const SERVER_FILE = join(esmFolderIn(PROJECT, 'adk-devtools'), 'server', 'adk_api_server.js');

/** The code of every module of `@google/adk`, by its path from `dist/esm`. */
export function readModules(): Map<string, string> {
  const folder = esmFolderIn(PROJECT);
  const files = filesBelow(folder).filter((file) => file.endsWith('.js'));
  return new Map(files.sort().map((file) => [relative(folder, file), readFileSync(file, 'utf8')]));
}
