import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { unique } from '../core/lists.ts';
import { isFolder } from './paths.ts';
import { filesBelow } from './walk.ts';

const CODE = /\.(py|[cm]?[jt]sx?)$/;
const NO_DATA = /^(\.|PARITY_REPORT\.|known-differences\.)/;
const QUOTED_PATH = /["'`]\/?([\p{L}\p{N}_.][\p{L}\p{N}_./-]{0,80})(?=["'`{$])/gu;

/** What code may read as it runs: the files beside it, and the files and folders that it names relative to itself. */
export function dataFilesOf(sourceFiles: string[]): string[] {
  const code = sourceFiles.filter((file) => CODE.test(file));
  const beside = unique(sourceFiles.map((file) => dirname(file))).flatMap((folder) =>
    readdirSync(folder).map((name) => join(folder, name)),
  );
  const named = unique(code.flatMap(pathsNamedIn)).flatMap((path) => (isFolder(path) ? filesBelow(path) : path));
  return [...beside, ...named].filter(
    (file) => !CODE.test(file) && !NO_DATA.test(basename(file)) && existsSync(file) && statSync(file).isFile(),
  );
}

function pathsNamedIn(file: string): string[] {
  return unique([...readFileSync(file, 'utf8').matchAll(QUOTED_PATH)].map(([, path = '']) => path))
    .map((path) => resolve(dirname(file), path))
    .filter((path) => existsSync(path) && !file.startsWith(join(path, sep)));
}
