import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from './paths.ts';

const GENERATED = new Set(['node_modules', '__pycache__', 'site-packages']);

/** Every file below a folder, in a fixed order, without hidden and generated ones. */
export function filesBelow(folder: string, visited = new Set<string>()): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && !GENERATED.has(name))
    .sort()
    .flatMap((name) => (isFolder(join(folder, name)) ? filesBelow(join(folder, name), visited) : [join(folder, name)]));
}
