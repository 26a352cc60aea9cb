import { copyFileSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-root.ts';
import type { EnclosingPackage } from './enclosing-package.ts';
import { isTaken } from './modules.ts';

const SHIM = join(PACKAGE_ROOT, 'harness', 'runtimes', 'py', 'shim', 'package_shim.py');

/** Writes an agent folder that adk-python can load, and which imports the real one by its full name. */
export function stageShim(
  agentFolder: string,
  { module, roots }: EnclosingPackage,
  { scratch, installed }: { scratch: string; installed: string[] },
): string {
  let name = basename(agentFolder);
  // The shim is a top-level package, and must not hide another, such as the agent's own top package.
  while (isTaken(name, [...roots, ...installed])) name += '_agent';
  const folder = join(scratch, 'shim', name);
  mkdirSync(folder, { recursive: true });
  copyFileSync(SHIM, join(folder, '__init__.py'));
  writeFileSync(join(folder, 'target.json'), JSON.stringify({ module, roots, folder: agentFolder }));
  return realpathSync(folder);
}
