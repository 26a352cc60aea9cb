import { afterAll, beforeAll, describe, test } from 'vitest';
import { isReadable } from '../core/case.ts';
import { shownPath } from '../files/paths.ts';
import type { Harness, HarnessOptions, RunResult } from '../library/api.ts';
import { specsFor } from '../library/execution.ts';
import { openHarness } from '../library/open-harness.ts';
import { OpenSuite } from '../library/open-suite.ts';
import { harnessSettingsOf } from '../library/options.ts';
import { readSuite, suiteFolderOf } from '../suite/suite.ts';
import { failureOf, staleFailureOf } from './failures.ts';

// The harness limits each run itself, while waiting for a worker or for an installation may take any time.
const NO_LIMIT = 0;

/** Declares one test for each case of a suite. They share one harness, which is closed after the last. */
export function testSuite(options: HarnessOptions = {}): void {
  const settings = harnessSettingsOf(options);
  const suite = readSuite(suiteFolderOf(new OpenSuite(settings).folder));
  // As the command does, and unlike a bare harness, it knows the agents that single cases name.
  const specs = specsFor(
    settings,
    suite.cases.filter(isReadable).map(({ agent }) => agent),
  );

  describe(`adk-parity: ${suite.bundled ? 'the bundled suite' : shownPath(suite.folder)}`, () => {
    const results = new Map<string, RunResult>();
    let harness: Harness | undefined;

    beforeAll(async () => {
      // An installation would otherwise look like a hang.
      harness = await openHarness({ ...options, ...specs, notify: options.notify ?? console.warn });
    }, NO_LIMIT);

    afterAll(async () => {
      if (!harness) return;
      await harness.close();
      const failure = staleFailureOf([...results.values()], { suite, options, specs, runtimes: harness.runtimes });
      if (failure) throw failure;
    }, NO_LIMIT);

    for (const { id } of suite.cases) {
      test(id, { concurrent: true, timeout: NO_LIMIT }, async () => {
        const { run, runtimes } = harness as Harness;
        const result = await run(id);
        results.set(id, result);
        const failure = failureOf(result, { suite, options, specs, runtimes });
        if (failure) throw failure;
      });
    }
  });
}
