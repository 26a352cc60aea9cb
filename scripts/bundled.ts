import { availableParallelism } from 'node:os';
import { type Case, familyOf, isReadable } from '../harness/core/case.ts';
import { uniqueBy } from '../harness/core/lists.ts';
import type { Observation } from '../harness/core/observation.ts';
import type { Both } from '../harness/core/sides.ts';
import { PACKAGE_ROOT } from '../harness/files/package-root.ts';
import { Laboratory } from '../harness/runner/laboratory.ts';
import { resolveRuntime } from '../harness/runtimes/resolve.ts';
import type { Runtime } from '../harness/runtimes/runtime.ts';
import { readSuite } from '../harness/suite/suite.ts';

export const suite = readSuite(PACKAGE_ROOT);
export const bundledCases = suite.cases.filter(isReadable);

export const onePerFamily = (cases: Case[]): Case[] => uniqueBy(cases, ({ id }) => familyOf(id));

export const pinned: Both<Runtime> = {
  reference: await resolveRuntime('py', console.error),
  candidate: await resolveRuntime('js', console.error),
};

/** The runtime as a user starts it: on the agent's own source, with the command's default flags. */
export function withDefaultFlags(runtime: Runtime): Runtime {
  const withoutPrebundling = (args: string[]) =>
    args.filter((_, index) => ![args[index], args[index - 1]].some((arg) => arg === '--compile' || arg === '--bundle'));
  return {
    ...runtime,
    prepare: async (path, scratch) => {
      const { source, path: prepared } = await runtime.prepare(path, scratch);
      return { source, path: runtime.runtime === 'js' ? source : prepared };
    },
    runArguments: (...given) => withoutPrebundling(runtime.runArguments(...given)),
  };
}

export function observeAll(cases: Case[], runtimes: Both<Runtime>, cold: boolean): Promise<Both<Observation>[]> {
  const options = {
    runtimes,
    cold,
    runs: cases.length,
    jobs: availableParallelism(),
    timeoutSeconds: 300,
    signal: new AbortController().signal,
  };
  const notify = (message: string) => {
    throw new Error(message);
  };
  return Laboratory.with({ ...options, notify }, (laboratory) =>
    Promise.all(cases.map((each) => laboratory.observePair(each, laboratory.scratchFolder()))),
  );
}
