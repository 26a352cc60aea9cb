import { type Case, familyOf, isReadable } from '../harness/core/case.ts';
import { uniqueBy } from '../harness/core/lists.ts';
import { PACKAGE_ROOT } from '../harness/files/package-root.ts';
import { resolveRuntimes } from '../harness/library/execution.ts';
import { startHarness } from '../harness/library/harness.ts';
import type { Both, Harness } from '../harness/library/index.ts';
import { OpenSuite } from '../harness/library/open-suite.ts';
import { DEFAULTS } from '../harness/library/options.ts';
import type { Runtime } from '../harness/runtimes/runtime.ts';
import { readSuite } from '../harness/suite/suite.ts';

export const suite = readSuite(PACKAGE_ROOT);
export const bundledCases = suite.cases.filter(isReadable);

export const casesMatching = (filters: string[]): Case[] =>
  bundledCases.filter(({ id }) => filters.length === 0 || filters.some((part) => id.includes(part)));

export const onePerFamily = (cases: Case[]): Case[] => uniqueBy(cases, ({ id }) => familyOf(id));

export const pinned = await resolveRuntimes(DEFAULTS, console.error);

/** The runtime as a user starts it: on the agent's own source, with the command's default flags. */
export function withDefaultFlags(runtime: Runtime): Runtime {
  const withoutPrebundling = (args: string[]) =>
    args.filter((_, index) => ![args[index], args[index - 1]].some((arg) => arg === '--compile' || arg === '--bundle'));
  return {
    ...runtime,
    prepare: async (path, scratch) => {
      const { source, sourceFiles, path: prepared } = await runtime.prepare(path, scratch);
      return { source, sourceFiles, path: runtime.runtime === 'js' ? source : prepared };
    },
    runArguments: (...given) => withoutPrebundling(runtime.runArguments(...given)),
  };
}

// Shared, so that reading the suite is no part of what the benchmark times.
export const opened = new OpenSuite({ suite: PACKAGE_ROOT, strict: false });
for (const { id } of bundledCases.slice(0, 1)) opened.caseOf(id);

/** Not `openHarness`, which takes runtimes only by name. */
export async function withHarness<Result>(
  runtimes: Both<Runtime>,
  cold: boolean,
  use: (harness: Harness) => Promise<Result>,
): Promise<Result> {
  // A side that fell back to cold runs would spoil any comparison of warm with cold.
  const notify = (message: string) => {
    throw new Error(message);
  };
  const execution = { runtimes, cold, jobs: DEFAULTS.jobs, timeoutSeconds: 300, env: {}, notify };
  const harness = await startHarness(opened, execution, { repeats: 1 });
  return use(harness).finally(harness.close);
}
