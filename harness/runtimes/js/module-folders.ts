import { createRequire } from 'node:module';
import { basename, join } from 'node:path';

/** The node_modules in which Node looks for a folder's imports, nearest first. */
export const moduleFoldersOf = (folder: string): string[] =>
  (createRequire(join(folder, 'index.js')).resolve.paths('any') ?? []).filter(
    (each) => basename(each) === 'node_modules',
  );
