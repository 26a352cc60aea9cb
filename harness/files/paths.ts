import { statSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';

/** A path as the user would type it: relative when it lies below the current folder. */
export function shownPath(path: string): string {
  const below = relative(process.cwd(), path);
  return below.startsWith('..') || isAbsolute(below) ? path : below || '.';
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
