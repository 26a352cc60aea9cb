import type { Change } from '../compare/changes.ts';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { uniqueBy } from '../core/lists.ts';
import { type Both, both } from '../core/sides.ts';
import { compareOutlines } from '../known/outlines/compare.ts';
import { pairingOf } from '../known/pairing.ts';
import { loadProblemsOf } from '../verdict/problems/load-problems.ts';
import type { Execution } from './execution.ts';
import { Observer } from './observer.ts';

export interface AgentCheck {
  /** Why it does not load. */
  problems: string[];
  files?: Both<string>;
  /** Where the twins declare different things. Absent when they could not be compared. */
  mismatches?: Change[];
}

/** Loads each agent through both real CLIs, by replaying no queries, and compares the twins' outlines. */
export function checkAgents(cases: Case[], execution: Execution): Promise<AgentCheck[]> {
  const onePerAgent = uniqueBy(cases, ({ agent }) => JSON.stringify(agent.paths));
  return Observer.with(execution, onePerAgent.length, async (observer) => {
    const checks = onePerAgent.map((testCase) => checkPair({ ...testCase, via: 'run', queries: [] }, observer));
    await Promise.allSettled(checks);
    return Promise.all(checks);
  });
}

async function checkPair(testCase: Case, observer: Observer): Promise<AgentCheck> {
  try {
    const { observations, agentFiles: files } = await observer.observePair(testCase);
    const { reference, candidate } = both((side) => observations[side].outline);
    const comparable = reference && candidate && observations.reference.runtime !== observations.candidate.runtime;
    return {
      problems: loadProblemsOf(observations, files),
      files,
      mismatches: comparable
        ? compareOutlines(reference, candidate, pairingOf(observer.execution.runtimes))
        : undefined,
    };
  } catch (error) {
    if (error instanceof InputError) return { problems: [error.message] };
    throw error;
  }
}
