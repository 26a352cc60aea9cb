import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { ancestorsOf, isFolder } from '../files/paths.ts';
import { jsEntryAt } from '../runtimes/js/bundle.ts';
import { pyEntryIn, pyFolderOf } from '../runtimes/py/prepare.ts';

const SCRIPT = /\.[cm]?[jt]s$/;
const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'requirements.txt', 'package.json'];
const FIXES = {
  py: "Give --py the folder that holds the Python agent's agent.py or root_agent.yaml.",
  ts: "Give --ts the TypeScript agent's file, or a folder that holds agent.ts.",
};

/** All paths are absolute. */
export interface GivenAgents {
  py: string;
  ts: string;
  /** The .env files that belong to them, the closest first. */
  envFiles: string[];
}

export function givenAgents({ py, ts }: { py?: string; ts?: string }): GivenAgents {
  if (!py || !ts) {
    const missing = py ? 'ts' : 'py';
    throw new InputError(`--${missing} is missing, and a suite needs both agents.\n${FIXES[missing]}`);
  }
  const agents = { py: resolve(pyAgentAt(py)), ts: resolve(tsAgentAt(ts)) };
  return { ...agents, envFiles: envFilesNear(agents.py, dirname(agents.ts)) };
}

function pyAgentAt(path: string): string {
  const refuse = (cause: string, fix = FIXES.py) => new InputError(`${path}: ${cause}.\n${fix}`);
  if (!existsSync(path)) throw refuse('there is no such file or folder');
  if (SCRIPT.test(path) && !isFolder(path)) throw refuse('this is no Python agent', 'Swap --py and --ts.');
  const folder = pyFolderOf(path);
  if (!isFolder(folder)) throw refuse('adk-python loads an agent from a folder, and not from a file of this name');
  if (holdsPyAgent(folder)) return folder;
  const below = foldersBelow(folder).find((each) => existsSync(join(each, 'agent.py')));
  throw refuse('there is no Python agent in this folder', below && `Did you mean --py ${below}?`);
}

function holdsPyAgent(folder: string): boolean {
  const entry = pyEntryIn(folder);
  if (!entry?.endsWith('__init__.py')) return entry !== undefined;
  // Every package has this file, also those above the agent.
  return isFolder(join(folder, 'agent')) || /\b(root_agent|app)\b|import\s*\*/.test(readFileSync(entry, 'utf8'));
}

function tsAgentAt(path: string): string {
  const refuse = (cause: string, fix = FIXES.ts) => new InputError(`${path}: ${cause}.\n${fix}`);
  if (!existsSync(path)) throw refuse('there is no such file or folder');
  const entry = jsEntryAt(path);
  if (entry && (SCRIPT.test(entry) || /\.ya?ml$/.test(entry))) return entry;
  if (entry) throw refuse('this is no TypeScript or JavaScript file');
  const below = foldersBelow(path).map(jsEntryAt).find(Boolean);
  throw refuse('there is no TypeScript agent in this folder', below && `Did you mean --ts ${below}?`);
}

/** The nearest first, and only as deep as a project's layout goes, since the path may be any large folder. */
function foldersBelow(folder: string, depth = 4): string[] {
  if (depth === 0) return [];
  const children = readdirSync(folder, { withFileTypes: true })
    .filter((each) => each.isDirectory() && !/^(\.|node_modules$|venv$|dist$|build$)/.test(each.name))
    .map(({ name }) => join(folder, name))
    .sort();
  return [...children, ...children.flatMap((child) => foldersBelow(child, depth - 1))];
}

/** A .env that lies above an agent's project is somebody else's. */
function envFilesNear(py: string, ts: string): string[] {
  const upToProject = (folder: string) => {
    const line = ancestorsOf(folder);
    return line.slice(0, line.findIndex((each) => PROJECT_FILES.some((name) => existsSync(join(each, name)))) + 1);
  };
  return unique([py, dirname(py), ts, ...upToProject(py), ...upToProject(ts)])
    .map((folder) => join(folder, '.env'))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}
