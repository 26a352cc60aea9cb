import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, changesBetween } from '../compare/changes.ts';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { asObject, fromPointer, type Json } from '../core/json.ts';
import { tryParseJson } from '../core/json-text.ts';
import { uniqueBy } from '../core/lists.ts';
import { type Both, both, bothAtOnce, SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import type { PreparedAgent, Runtime } from '../runtimes/runtime.ts';
import { BUILT_IN_TOOLS } from '../trace/framework.ts';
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
    const comparable =
      runtimes.reference.runtime !== runtimes.candidate.runtime &&
      SIDES.every((side) => observations[side].loadError === undefined);
    return {
      problems: loadProblemsOf(observations, files),
      files,
      mismatches: comparable ? await compareTwins(testCase, agents, laboratory, runtimes) : undefined,
    };
  } catch (error) {
    if (error instanceof InputError) return { problems: [error.message] };
    throw error;
  }
}

async function compareTwins(
  testCase: Case,
  agents: Both<PreparedAgent>,
  laboratory: Laboratory,
  runtimes: Both<Runtime>,
): Promise<Change[] | undefined> {
  const probes = SIDES.map((side) => [
    runtimes[side].runtime,
    runtimes[side].writeProbe(agents[side], laboratory.scratchFolder()),
  ]);
  const folder = laboratory.scratchFolder();
  await laboratory.observePair(
    { ...testCase, agent: { ...testCase.agent, paths: Object.fromEntries(probes) } },
    folder,
  );
  const { reference, candidate } = both((side) => outlineIn(readFileSync(join(folder, side, 'stdout.log'), 'utf8')));
  if (!reference || !candidate) return undefined;
  // The frameworks word their own tools, and add some of them by themselves.
  return changesBetween(reference, candidate).filter(({ pointer, ...sides }) => {
    const [, field, tool = ''] = fromPointer(pointer);
    const isWording = sides.reference !== undefined && sides.candidate !== undefined;
    return field !== 'tools' || !(tool === 'finish_task' || (isWording && BUILT_IN_TOOLS.has(tool)));
  });
}

function outlineIn(stdout: string): Json | undefined {
  const printed = /^adk-parity outline: (.*)$/m.exec(stdout)?.[1];
  return printed && asObject(tryParseJson(printed));
}
