import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { agentCard } from '../core/agent-card.ts';
import type { Surface } from '../core/case.ts';
import { unique } from '../core/lists.ts';
import { ancestorsOf, isFolder } from '../files/paths.ts';
import { filesBelow } from '../files/walk.ts';
import { moduleFoldersOf } from '../runtimes/js/module-folders.ts';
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
  const sources = unique(prepared.sourceFiles().map((file) => join(realpathSync(dirname(file)), basename(file))));
  const all = unique([...sources, ...sources.filter((file) => CODE.test(file)).flatMap(dataNamedIn)]).filter(
    (file) => !PRIVATE.test(basename(file)),
  );
  const target = join(prepared.path, 'target.json');
  const isShimmed = runtime.runtime === 'py' && prepared.path !== dirname(source) && existsSync(target);
  const shim: { module: string; roots: string[] } | undefined = isShimmed
    ? JSON.parse(readFileSync(target, 'utf8'))
    : undefined;
  const entry = runtime.runtime === 'py' ? dirname(source) : source;
  const root = commonFolderOf([entry, ...all, ...(shim?.roots ?? []).map((each) => join(each, '_'))]);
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
  const agent = shim ? join('apps', app) : inside(entry);
  if (shim)
    files.set(
      join(agent, 'agent.py'),
      `# adk loads an agent as a top-level package, and this one lives inside another.\nfrom ${shim.module}.agent import *\n`,
    );
  if (via === 'a2a')
    files.set(
      join(agent, 'agent.json'),
      JSON.stringify(agentCard({ name: app, description: app, url: `http://127.0.0.1/a2a/${app}` }, true), null, 2),
    );
  files.set('requirements.txt', `google-adk[a2a,mcp]==${runtime.version}\n`);
  return { agent, app, importRoots: (shim?.roots ?? []).map(inside), files };
}

/** The files and folders that a source file names by a path from its own folder, such as a prompt or a skill. */
function dataNamedIn(file: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(/["'`]((?:\.\.?\/)*\w[\w./-]*)["'`]/g)]
    .map(([, path = '']) => resolve(dirname(file), path))
    .filter((path) => existsSync(path) && !CODE.test(path) && !path.includes('node_modules'))
    .flatMap((path) => (isFolder(path) ? (existsSync(join(path, 'agent.py')) ? [] : filesBelow(path)) : path));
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
