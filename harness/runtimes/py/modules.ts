import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '../../files/paths.ts';
import type { Import } from './imports.ts';

type Wanted = Pick<Import, 'module' | 'names'>;

export const isPackage = (folder: string): boolean => existsSync(join(folder, '__init__.py'));

/** The file of the module at a path that has no ending. A namespace package has none. */
export const fileOf = (path: string): string | undefined =>
  [join(path, '__init__.py'), `${path}.py`].find((file) => existsSync(file));

/** Whether a top-level name is taken in one of the folders. */
export const isTaken = (name: string, folders: string[]): boolean =>
  folders.some((folder) => isFolder(join(folder, name)) || existsSync(join(folder, `${name}.py`)));

/** The files that an import runs when it starts from a folder, with those of the packages on the way. */
export function filesRunBy({ module, names }: Wanted, folder: string): string[] {
  const paths = [
    ...module.map((_part, index) => module.slice(0, index + 1)),
    ...names.map((name) => [...module, name]),
  ];
  return paths.flatMap((parts) => fileOf(join(folder, ...parts)) ?? []);
}

/** Whether an import would succeed from a folder, as far as the files tell. */
export function provides(folder: string, { module, names }: Wanted): boolean {
  const path = join(folder, ...module);
  const file = fileOf(path);
  if (file && (names.length === 0 || !isPackage(path))) return true;
  if (names.length === 0) return false;
  // Two packages of one name, such as an agent and its top package, are told apart by what they hold.
  const text = file ? readFileSync(file, 'utf8') : '';
  const words = new Set(text.split(/\P{ID_Continue}+/u));
  const isOpenEnded = /import\s*\*|def __getattr__/.test(text);
  return isOpenEnded || names.every((name) => words.has(name) || isTaken(name, [path]));
}
