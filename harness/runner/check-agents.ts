import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { uniqueBy } from '../core/lists.ts';
import { SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { missingFeatureIn } from '../trace/framework.ts';
import { Laboratory, type LaboratoryOptions } from './laboratory.ts';

export interface AgentCheck {
  name: string;
  problems: string[];
}

/** Loads each agent through both real CLIs, by replaying no queries. */
export function checkAgents(cases: Case[], options: Omit<LaboratoryOptions, 'runs'>): Promise<AgentCheck[]> {
  const onePerAgent = uniqueBy(cases, ({ agent }) => JSON.stringify(agent.paths));
  return Laboratory.with({ ...options, runs: onePerAgent.length }, async (laboratory) => {
    const checks = onePerAgent.map(async (testCase) => ({
      name: testCase.agent.name,
      problems: await problemsOf(testCase, laboratory),
    }));
    await Promise.allSettled(checks);
    return Promise.all(checks);
  });
}

async function problemsOf(testCase: Case, laboratory: Laboratory): Promise<string[]> {
  try {
    const observations = await laboratory.observePair(
      { ...testCase, via: 'run', queries: [] },
      laboratory.scratchFolder(),
    );
    const problems = SIDES.map(async (side) => {
      const { loadError } = observations[side];
      if (loadError === undefined || missingFeatureIn(loadError)) return [];
      return [`${shownPath((await laboratory.prepare(testCase, side)).source)}: the agent does not load: ${loadError}`];
    });
    return (await Promise.all(problems)).flat();
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
