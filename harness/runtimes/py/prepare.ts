import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { unique } from '../../core/lists.ts';
import { shownPath } from '../../files/paths.ts';
import { filesBelow } from '../../files/walk.ts';
import { refuseOtherProviders } from '../providers.ts';
import type { PreparedAgent } from '../runtime.ts';
import { dependencyPath, libraryFolders } from './dependencies.ts';
import { enclosingPackageOf } from './enclosing-package.ts';
import { stageShim } from './shim-stage.ts';
import { packageFilesOf, sourceFilesOf } from './source-files.ts';

export function prepareAgent(given: string | undefined, environment: string, scratch: string): PreparedAgent {
  const { source, path } = locateAgent(given);
  const installed = libraryFolders(path, environment);
  // An agent that is declared in YAML is loaded from that file, which a shim cannot stand in for.
  const findPackage = () => (source.endsWith('.yaml') ? undefined : enclosingPackageOf(path, installed));
  const enclosing = findPackage();
  refuseOtherProviders([...filesBelow(path).filter((file) => /\.(py|ya?ml)$/.test(file)), ...(enclosing?.files ?? [])]);
  return {
    source,
    path: enclosing ? stageShim(path, enclosing, { scratch, installed }) : path,
    sourceFiles() {
      const current = findPackage();
      return unique([...sourceFilesOf(path), ...(current ? packageFilesOf(current) : [])]);
    },
    env: dependencyPath(path, environment),
  };
}

/** The file or package from which adk-python would load the agent in a folder. */
export const pyEntryIn = (folder: string): string | undefined =>
  ['agent.py', 'root_agent.yaml', '__init__.py', 'agent']
    .map((name) => join(folder, name))
    .find((file) => existsSync(file));

export const pyFolderOf = (path: string): string =>
  /(^|\/)(agent\.py|__init__\.py|root_agent\.yaml)$/.test(path) ? dirname(path) : path;

function locateAgent(path: string | undefined): Pick<PreparedAgent, 'source' | 'path'> {
  if (path === undefined) throw new InputError('"agent" has no "py" path.\nAdd the folder of the Python agent.');
  const folder = pyFolderOf(path);
  const entry = pyEntryIn(folder);
  if (!entry)
    throw new InputError(
      `${shownPath(join(folder, 'agent.py'))}: there is no such file.\nCreate it, or correct "agent" in the case.`,
    );
  return { source: entry, path: realpathSync(folder) };
}
