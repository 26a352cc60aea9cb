import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Case, isReadable } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { canonical } from '../core/json.ts';
import { groupBy, uniqueBy } from '../core/lists.ts';
import { isFolder, shownPath } from '../files/paths.ts';
import { locateAgent, overlaid, readSettings } from '../suite/settings.ts';
import { caseFilesIn, readSuite } from '../suite/suite.ts';

export interface Pair {
  /** A case without queries, which holds the pair's settings. */
  base: Case;
  /** The suite's cases for it. */
  cases: Case[];
}

/** The pairs of agents that a folder's parity.yaml and cases name, or else those under its agents/. */
export function pairsIn(folder: string): Pair[] {
  if (!isFolder(folder))
    throw new InputError(
      `${shownPath(folder)}: there is no such folder.\nGive --suite the folder that holds parity.yaml or agents/.`,
    );
  const settings = readSettings(folder);
  const hasCases = isFolder(join(folder, 'cases')) && caseFilesIn(folder).length > 0;
  const entries = hasCases ? readSuite(folder).cases : [];
  const [problem] = entries.flatMap((entry) => (isReadable(entry) ? [] : entry.problem));
  if (problem) throw new InputError(problem);
  const casesOf = groupBy(entries.filter(isReadable), ({ agent }) => canonical(agent.paths));
  const named = [settings.agent ?? [], [...casesOf.values()].map(([{ agent }]) => agent)].flat();
  const agents = uniqueBy(named.length > 0 ? named : agentsUnder(folder), ({ paths }) => canonical(paths));
  if (agents.length === 0)
    throw new InputError(
      `${shownPath(folder)}: nothing here names an agent.\nWrite in parity.yaml:  agent: {py: PATH, ts: PATH}`,
    );
  return agents.map((agent) => {
    const cases = casesOf.get(canonical(agent.paths)) ?? [];
    // The settings of parity.yaml may lack what only the cases give, such as a state or a service.
    const {
      env,
      variables,
      envFile,
      rename,
      volatile,
      services,
      state = {},
      mcp,
      peer,
    } = { ...overlaid(settings, {}), ...(cases[0] as Case | undefined) };
    const base: Case = {
      ...{ id: agent.name, agent, via: 'server', streaming: false, queries: [], model: [], expect: {} },
      ...{ env, variables, envFile, rename, volatile, services, state, mcp, peer },
    };
    return { base, cases };
  });
}

function agentsUnder(folder: string): Case['agent'][] {
  const python = join(folder, 'agents', 'py');
  const names = isFolder(python) ? readdirSync(python).sort() : [];
  return names
    .filter((name) => /^[^._]/.test(name) && isFolder(join(python, name)))
    .map((name) => locateAgent(folder, name));
}
