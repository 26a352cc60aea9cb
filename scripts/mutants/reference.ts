import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Case } from '../../harness/core/case.ts';
import { plural } from '../../harness/core/lists.ts';
import { DEFAULTS } from '../../harness/library/options.ts';
import { Baseline } from '../../harness/runner/baseline/baseline.ts';
import type { Execution } from '../../harness/runner/execution.ts';
import { Observer } from '../../harness/runner/observer.ts';
import { runCase } from '../../harness/runner/run-case.ts';
import { pinned } from '../bundled.ts';
import { CaseCache, MEASURE_FOLDER } from '../measure/case-cache.ts';

export const reference = new Baseline(join(MEASURE_FOLDER, 'baseline'), pinned.reference);

/** Saves what adk-python does in those of the cases that are new or have changed. */
export async function saveReferences(cases: Case[], signal: AbortSignal): Promise<void> {
  const saved = new CaseCache<true>('saved', ['harness/runner/baseline/', 'harness/volatile/']);
  const outdated = cases.filter((testCase) => !saved.get(testCase));
  if (outdated.length === 0) return;
  console.error(`Saving the reference for ${plural(outdated.length, 'case')}`);
  const { jobs, timeout: timeoutSeconds } = DEFAULTS;
  const execution: Execution = {
    runtimes: pinned,
    saveTo: reference,
    jobs,
    timeoutSeconds,
    cold: false,
    env: {},
    notify: console.error,
    signal,
  };
  const limit = pLimit(jobs);
  await Observer.with(execution, outdated.length, (observer) => {
    const save = async (testCase: Case) => {
      signal.throwIfAborted();
      rmSync(reference.fileOf(testCase.id), { force: true });
      const { problem } = await runCase(testCase, { observer, repeats: 1, retries: 0 });
      signal.throwIfAborted();
      if (problem) console.error(`${testCase.id} is not saved, and so catches nothing: ${problem.cause}`);
      else saved.set(testCase, await observer.sourceFilesOf(testCase), true);
    };
    return Promise.all(outdated.map((testCase) => limit(save, testCase)));
  });
}
