import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder } from '../../files/paths.ts';
import { filesBelow } from '../../files/walk.ts';
import type { EnclosingPackage } from './enclosing-package.ts';

const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+(.+))/gm;

/** The files in an agent's folder, and those of the modules beside it that it imports, directly or not. */
export function sourceFilesOf(agentFolder: string): string[] {
  const modules = new Set([agentFolder]);
  const files: string[] = [];
  for (const module of modules) {
    const own = (isFolder(module) ? filesBelow(module) : [`${module}.py`]).filter((file) => existsSync(file));
    files.push(...own);
    for (const name of own.filter((file) => file.endsWith('.py')).flatMap(importedNames))
      modules.add(join(dirname(agentFolder), name));
  }
  return files;
}

/** All of the top package counts, because a module or a prompt may be loaded by a name that is made at run time. */
export function packageFilesOf({ module, roots: [root = ''], files }: EnclosingPackage): string[] {
  const [top = ''] = module.split('.');
  return [...filesBelow(join(root, top)), ...files];
}

function importedNames(file: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(IMPORT)].flatMap(
    ([, from, list = '']) => from ?? list.split(',').flatMap((item) => /\w+/.exec(item)?.[0] ?? []),
  );
}
