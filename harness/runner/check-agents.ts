import type { Change } from '../compare/changes.ts';
import type { Case } from '../core/case.ts';
import { hasTwoAgents } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { uniqueBy } from '../core/lists.ts';
import { Names } from '../core/names.ts';
import type { Observation } from '../core/observation.ts';
import type { Outline } from '../core/outline.ts';
import type { Side } from '../core/sides.ts';
import { type Both, both } from '../core/sides.ts';
import { compareOutlines } from '../known/outlines/compare.ts';
import { pairingOf } from '../known/pairing.ts';
import { outlineWithMentionsRenamed, renamedOutline } from '../trace/rename.ts';
import { loadProblemsOf } from '../verdict/problems/load-problems.ts';
import { outlineMaskedByForm } from '../volatile/by-form.ts';
import { Baseline } from './baseline/baseline.ts';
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
  const onePerAgent = uniqueBy(cases, ({ agent, rename }) => JSON.stringify([agent.paths, rename]));
  return Observer.with(execution, onePerAgent.length, async (observer) => {
    // A baseline has each case only as it is written.
    const isSaved = execution.runtimes.reference instanceof Baseline;
    const checks = onePerAgent.map((testCase) =>
      checkPair(
        isSaved ? testCase : { ...testCase, via: 'run', queries: [], store: undefined, handover: undefined },
        observer,
      ),
    );
    await Promise.allSettled(checks);
    return Promise.all(checks);
  });
}

async function checkPair(testCase: Case, observer: Observer): Promise<AgentCheck> {
  try {
    const { observations, agentFiles: files } = await observer.observePair(testCase);
    const { reference, candidate } = both((side) => comparableOutline(testCase, observations[side], side));
    const isOneAgent =
      observations.reference.runtime === observations.candidate.runtime &&
      !hasTwoAgents(testCase) &&
      !observations.reference.saved;
    const comparable = reference && candidate && !isOneAgent;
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

function comparableOutline({ rename }: Case, { outline }: Observation, side: Side): Outline | undefined {
  const masked = outline && outlineMaskedByForm(outline);
  if (!masked || !rename) return masked;
  const names = Names.toReference(rename);
  return outlineWithMentionsRenamed(side === 'candidate' ? renamedOutline(masked, names) : masked, names);
}
