import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unique } from '../../core/lists.ts';
import { isFolder } from '../../files/paths.ts';
import { filesBelow } from '../../files/walk.ts';
import { isPackage } from './modules.ts';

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

/** Adds the data in the modules' packages, such as prompts, which they may read from `__file__`. */
export function withDataFiles(modules: string[]): string[] {
  const packages = unique(modules.map((file) => dirname(file))).filter(isPackage);
  const data = packages.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => !/^\.|\.py$|^PARITY_REPORT\./.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );
  return [...modules, ...data.filter((path) => !isFolder(path))];
}

function importedNames(file: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(IMPORT)].flatMap(
    ([, from, list = '']) => from ?? list.split(',').flatMap((item) => /\w+/.exec(item)?.[0] ?? []),
  );
}
