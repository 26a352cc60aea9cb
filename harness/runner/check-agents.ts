import type { Change } from '../compare/changes.ts';
import { compareOutlines } from '../compare/outlines.ts';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { uniqueBy } from '../core/lists.ts';
import { type Both, both, bothAtOnce } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { loadProblemsOf } from '../verdict/repeat.ts';
import { Laboratory, type LaboratoryOptions } from './laboratory.ts';

export interface AgentCheck {
  /** Why it does not load. */
  problems: string[];
  files?: Both<string>;
  /** Where the twins' names, descriptions, instructions or tools differ. Absent when they could not be compared. */
  mismatches?: Change[];
}

/** Loads each agent through both real CLIs, by replaying no queries, and compares the twins' outlines. */
export function checkAgents(cases: Case[], options: Omit<LaboratoryOptions, 'runs'>): Promise<AgentCheck[]> {
  const onePerAgent = uniqueBy(cases, ({ agent }) => JSON.stringify(agent.paths));
  return Laboratory.with({ ...options, runs: onePerAgent.length }, async (laboratory) => {
    const checks = onePerAgent.map((testCase) =>
      checkPair({ ...testCase, via: 'run', queries: [] }, laboratory, options.runtimes),
    );
    await Promise.allSettled(checks);
    return Promise.all(checks);
  });
}

async function checkPair(testCase: Case, laboratory: Laboratory, runtimes: Both<Runtime>): Promise<AgentCheck> {
  try {
    const observations = await laboratory.observePair(testCase, laboratory.scratchFolder());
    const agents = await bothAtOnce((side) => laboratory.prepare(testCase, side));
    const files = both((side) => shownPath(agents[side].source));
    const { reference, candidate } = both((side) => observations[side].outline);
    const comparable = reference && candidate && runtimes.reference.runtime !== runtimes.candidate.runtime;
    return {
      problems: loadProblemsOf(observations, files),
      files,
      mismatches: comparable ? compareOutlines(reference, candidate) : undefined,
    };
  } catch (error) {
    if (error instanceof InputError) return { problems: [error.message] };
    throw error;
  }
}
