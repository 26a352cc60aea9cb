import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { esmFolderIn, PROJECT } from '../measure/adk-js.ts';
import { applied, type Mutant } from './operators.ts';

// Node resolves imports from a module's real path, so a linked devtools would load the original.
const COPIED = ['@google/adk', '@google/adk-devtools'];

/** Makes a project with its own copy of the pinned adk-js, and links to all other packages. */
export function copyAdkJs(project: string): string {
  const [from, to] = [join(PROJECT, 'node_modules'), join(project, 'node_modules')];
  mkdirSync(join(to, '@google'), { recursive: true });
  const names = readdirSync(from).flatMap((name) =>
    name === '@google' ? readdirSync(join(from, name)).map((each) => `${name}/${each}`) : name,
  );
  for (const name of names) {
    if (COPIED.includes(name)) cpSync(join(from, name), join(to, name), { recursive: true });
    else symlinkSync(join(from, name), join(to, name));
  }
  return project;
}

export async function withMutant<Result>(copy: string, mutant: Mutant, use: () => Promise<Result>): Promise<Result> {
  const file = join(esmFolderIn(copy), mutant.file);
  const original = readFileSync(file, 'utf8');
  writeFileSync(file, applied(original, mutant));
  return use().finally(() => writeFileSync(file, original));
}
