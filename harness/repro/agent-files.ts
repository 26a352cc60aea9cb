import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { agentCard } from '../core/agent-card.ts';
import type { Surface } from '../core/case.ts';
import { unique } from '../core/lists.ts';
import { ancestorsOf, isFolder } from '../files/paths.ts';
import { filesBelow } from '../files/walk.ts';
import { moduleFoldersOf } from '../runtimes/js/module-folders.ts';
import { libraryFolders } from '../runtimes/py/dependencies.ts';
import type { EnclosingPackage } from '../runtimes/py/enclosing-package.ts';
import { enclosingPackageOf } from '../runtimes/py/enclosing-package.ts';
import { pyEntryIn } from '../runtimes/py/prepare.ts';
import type { PreparedAgent, Runtime } from '../runtimes/runtime.ts';

/** An agent as files that can be put anywhere. All paths start at the side's folder. */
export interface PortableAgent {
  /** The file or folder that the `adk` command is given. */
  agent: string;
  app: string;
  /** The folders from which Python's absolute imports start. */
  importRoots: string[];
  files: Map<string, string | Buffer>;
}

const CODE = /\.(py|[cm]?[jt]s)$/;
// A repro is made to be published.
const PRIVATE = /^\.env|\.(env|pem|key|p12|db|sqlite)$|credentials.*\.json$|service.?account.*\.json$/i;

export function portableAgent(prepared: PreparedAgent, runtime: Runtime, via: Surface): PortableAgent {
  const source = realpathSync(prepared.source);
  const enclosing = enclosingOf(source, runtime);
  // The rest of a larger package is none of a reader's business.
  const needed = enclosing ? [...filesBelow(dirname(source)), ...enclosing.files] : prepared.sourceFiles();
  const sources = unique(needed.map((file) => join(realpathSync(dirname(file)), basename(file))));
  const all = unique([...sources, ...sources.filter((file) => CODE.test(file)).flatMap(dataNamedIn)]).filter(
    (file) => !PRIVATE.test(basename(file)),
  );
  const entry = runtime.runtime === 'py' ? dirname(source) : source;
  const root = commonFolderOf([entry, ...all, ...(enclosing?.roots ?? []).map((each) => join(each, '_'))]);
  const inside = (path: string) => join('src', relative(root, path));
  const files = new Map<string, string | Buffer>(all.map((file) => [inside(file), readFileSync(file)]));

  if (runtime.runtime === 'js') {
    const dependencies = {
      ...packagesOf(sources),
      '@google/adk': runtime.version,
      '@google/adk-devtools': runtime.version,
    };
    files.set('package.json', `${JSON.stringify({ private: true, type: 'module', dependencies }, null, 2)}\n`);
    return { agent: inside(entry), app: basename(dirname(prepared.path)), importRoots: [], files };
  }
  const app = basename(prepared.path);
  const agent = enclosing ? join('apps', app) : inside(entry);
  if (enclosing)
    files.set(
      join(agent, 'agent.py'),
      `# adk loads an agent as a top-level package, and this one lives inside another.\nfrom ${enclosing.module}${source.endsWith('__init__.py') ? '' : '.agent'} import *\n`,
    );
  if (via === 'a2a')
    files.set(
      join(agent, 'agent.json'),
      JSON.stringify(agentCard({ name: app, description: app, url: `http://127.0.0.1/a2a/${app}` }, true), null, 2),
    );
  files.set('requirements.txt', `google-adk[a2a,mcp]==${runtime.version}\n`);
  return { agent, app, importRoots: (enclosing?.roots ?? []).map(inside), files };
}

const enclosingOf = (source: string, { runtime, installation }: Runtime): EnclosingPackage | undefined =>
  runtime === 'py' && !source.endsWith('.yaml')
    ? enclosingPackageOf(dirname(source), libraryFolders(dirname(source), installation))
    : undefined;

/** The files and folders that a source file names by a path from its own folder, such as a prompt or a skill. */
function dataNamedIn(file: string): string[] {
  const named = readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line) => {
      const paths = [...line.matchAll(/["'`]((?:\.\.?\/)*\w[\w./-]*)["'`]/g)].map(([, path = '']) => path);
      // Such a line may climb to any folder above, as with `parents[2]`.
      const starts = /__file__|__dirname|import\.meta/.test(line)
        ? ancestorsOf(dirname(file)).slice(0, -1)
        : [dirname(file)];
      return paths.flatMap(
        (path) => starts.map((start) => resolve(start, path)).find((each) => existsSync(each)) ?? [],
      );
    });
  return named
    .filter((path) => !CODE.test(path) && !path.includes('node_modules') && !file.startsWith(path + sep))
    .flatMap((path) => (isFolder(path) ? (pyEntryIn(path) ? [] : filesBelow(path)) : path));
}

function commonFolderOf(paths: string[]): string {
  const holdsAll = (folder: string) => paths.every((path) => path.startsWith(folder + sep));
  return ancestorsOf(dirname(paths[0] ?? '')).find(holdsAll) ?? sep;
}

/** The packages that the sources import, at the versions that are installed for them. */
function packagesOf(sources: string[]): Record<string, string> {
  const imported = sources.flatMap((file) =>
    [
      ...readFileSync(file, 'utf8').matchAll(/(?:from|import|require)\s*\(?['"]((?:@[\w.-]+\/)?\w[\w.-]*)['"/]/g),
    ].flatMap(([, name = '']) => {
      const manifest = moduleFoldersOf(dirname(file))
        .map((folder) => join(folder, name, 'package.json'))
        .find(existsSync);
      return manifest ? [[name, JSON.parse(readFileSync(manifest, 'utf8')).version]] : [];
    }),
  );
  return Object.fromEntries(imported);
}
