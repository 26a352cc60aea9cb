import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ancestorsOf, isFolder } from '../../files/paths.ts';

export function sitePackagesOf(environment: string): string[] {
  const lib = join(environment, 'lib');
  return (isFolder(lib) ? readdirSync(lib) : []).map((name) => join(lib, name, 'site-packages')).filter(isFolder);
}

/**
 * Lets an agent import the packages of its own virtual environment: the nearest `.venv` or `venv` above it, or the
 * active one. The runtime's packages stay in front, so that the chosen ADK is the one that runs.
 */
export function dependencyPath(agentFolder: string, runtimeEnvironment: string): Record<string, string> {
  const [own] = sitePackagesOf(runtimeEnvironment);
  const environments = [
    ...ancestorsOf(agentFolder).flatMap((folder) => [join(folder, '.venv'), join(folder, 'venv')]),
    process.env.VIRTUAL_ENV || [],
  ].flat();
  // Compiled packages work only on the Python version that they were installed for.
  const theirs = environments
    .flatMap(sitePackagesOf)
    .find((folder) => own && basename(dirname(folder)) === basename(dirname(own)));
  return theirs && theirs !== own ? { PYTHONPATH: `${own}:${theirs}` } : {};
}

/** Where an agent finds the standard library and installed packages. */
export function libraryFolders(agentFolder: string, runtimeEnvironment: string): string[] {
  const python = join(runtimeEnvironment, 'bin', 'python');
  const own = sitePackagesOf(runtimeEnvironment);
  const prefix = existsSync(python) ? dirname(dirname(realpathSync(python))) : runtimeEnvironment;
  return [
    ...own.map((folder) => join(prefix, 'lib', basename(dirname(folder)))),
    ...(dependencyPath(agentFolder, runtimeEnvironment).PYTHONPATH?.split(':') ?? own),
  ];
}
