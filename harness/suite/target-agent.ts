import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { locateAgent, readSettings, SETTINGS_FILES } from './settings.ts';
import { suiteFolderOf } from './suite.ts';

/** The agent that imported cases will run: the one that was named, else that of the suite which receives them. */
export function targetAgent(name: string | undefined, out: string | undefined): Case['agent'] {
  const suite = suiteAround(resolve(out ?? '.'));
  if (name) return locateAgent(suite ?? suiteFolderOf(undefined), name);
  const folder = suite ?? process.cwd();
  const { agent } = readSettings(folder);
  if (agent) return agent;
  const file = settingsFileIn(folder) ?? join(folder, 'parity.yaml');
  throw new InputError(
    `${shownPath(file)}: ${existsSync(file) ? 'it names no agent' : 'there is no such file'}, so the cases would have no agent to run.\nGive --agent NAME, or write in that file:  agent: NAME`,
  );
}

/** A recording does not show whether a call went to a function or to an agent, but the agent's source may. */
export function usesAgentTools({ paths }: Case['agent']): boolean {
  const sources = Object.values(paths).flatMap((path) => (path ? [path, join(path, 'agent.py')] : []));
  return sources.some(
    (file) => existsSync(file) && !isFolder(file) && readFileSync(file, 'utf8').includes('AgentTool'),
  );
}

function suiteAround(folder: string): string | undefined {
  if (settingsFileIn(folder) || isFolder(join(folder, 'cases'))) return folder;
  return folder === dirname(folder) ? undefined : suiteAround(dirname(folder));
}

const settingsFileIn = (folder: string): string | undefined =>
  SETTINGS_FILES.map((name) => join(folder, name)).find((file) => existsSync(file));
