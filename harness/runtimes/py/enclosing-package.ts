import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { unique } from '../../core/lists.ts';
import { ancestorsOf } from '../../files/paths.ts';
import { type Import, importsIn } from './imports.ts';
import { fileOf, filesRunBy, isPackage, isTaken, provides } from './modules.ts';

/** Where an agent stands in a larger package. */
export interface EnclosingPackage {
  /** The agent's full name, such as `acme.agents.clerk`. */
  module: string;
  /** The folders that its absolute imports start from. The first holds its top package. */
  roots: string[];
  /** The Python files that its imports reach. */
  files: string[];
}

/**
 * adk-python imports an agent as a top-level package, from the folder above it. This finds the package around an agent
 * whose imports cannot work that way, and gives nothing for any other. `installed` are the folders of the libraries.
 */
export function enclosingPackageOf(agentFolder: string, installed: string[]): EnclosingPackage | undefined {
  const entries = ['__init__.py', 'agent.py', 'agent/__init__.py'].map((name) => join(agentFolder, name));
  const own = followImports(entries, agentFolder, installed);
  if (!own.needsPackage) return undefined;

  const above = ancestorsOf(own.top).slice(1);
  const root = above.find((each) => own.roots.includes(each)) ?? above.find((each) => !isPackage(each));
  if (root === undefined) return undefined;
  const module = relative(root, agentFolder).split(sep);
  // Importing it by its full name also runs the packages above it.
  const all = followImports([...entries, ...filesRunBy({ module, names: [] }, root)], agentFolder, installed);
  return { module: module.join('.'), roots: unique([root, ...all.roots]), files: all.files };
}

function followImports(entries: string[], agentFolder: string, installed: string[]) {
  const files = new Set(entries.filter((file) => existsSync(file)));
  const parent = dirname(agentFolder);
  /** The files that adk-python's own loader would have to run under their short names. */
  const shortNamed = new Set(files);
  const roots = new Set<string>();
  /** The highest folder that a relative import takes for a package. */
  let top = agentFolder;
  let [climbs, reachesOut, editsPath] = [false, false, false];
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    editsPath ||= /^[^#\n]*\b(sys\.path\s*(\.(insert|append|extend)|\+?=|\[)|addsitedir)/m.test(source);
    for (const each of importsIn(source)) {
      const start = each.level > 0 ? ancestorsOf(file)[each.level] : startOf(each, agentFolder, installed);
      if (start === undefined) continue;
      const isNeeded = shortNamed.has(file) && !each.optional;
      const leaves = each.level === 0 && start !== parent;
      if (leaves) {
        roots.add(start);
        reachesOut ||= isNeeded;
      } else if (each.level > 0 && ancestorsOf(parent).includes(start)) {
        if (start.length < top.length) top = start;
        climbs ||= isNeeded;
      }
      for (const next of filesRunBy(each, start)) {
        if (isNeeded && !leaves && !shortNamed.has(next)) {
          shortNamed.add(next);
          // Its imports may already have been read as optional ones, so it goes to the end of the queue.
          files.delete(next);
        }
        files.add(next);
      }
    }
  }
  // An agent that extends sys.path itself finds its own way to its packages.
  return { files: [...files], roots: [...roots], top, needsPackage: climbs || (reachesOut && !editsPath) };
}

/** The folder from which an absolute import works, unless it names a library. */
function startOf(wanted: Import, agentFolder: string, installed: string[]): string | undefined {
  const [name = ''] = wanted.module;
  const parent = dirname(agentFolder);
  if (provides(parent, wanted)) return parent;
  if (isTaken(name, installed)) return undefined;
  const line = ancestorsOf(parent);
  // Only a folder that holds the agent's own top package counts, so that a stray file further up is never imported.
  const outermost = line.find((folder) => !isPackage(folder));
  const roots = line
    .filter(
      (folder) => basename(folder) === name || basename(dirname(folder)) === 'src' || dirname(folder) === outermost,
    )
    .map((folder) => dirname(folder));
  return (
    roots.find((root) => provides(root, wanted)) ??
    // A name that the package lacks is then reported as that, and not as a missing package.
    (isTaken(name, [parent]) ? undefined : roots.find((root) => fileOf(join(root, name))))
  );
}
