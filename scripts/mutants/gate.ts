import { DEFAULTS } from '../../harness/library/options.ts';
import { Observer } from '../../harness/runner/observer.ts';
import { runCase } from '../../harness/runner/run-case.ts';
import { jsRuntime } from '../../harness/runtimes/js/runtime.ts';
import { opened } from '../bundled.ts';
import { reference } from './reference.ts';
import type { Gate } from './trial.ts';

/** Judges a project's adk-js as `run --reference saved@DIR --candidate js@PROJECT` does, in workers of its own. */
export function withGate<Result>(
  project: string,
  { timeoutSeconds, signal }: { timeoutSeconds: number; signal: AbortSignal },
  use: (gate: Gate) => Promise<Result>,
): Promise<Result> {
  const runtimes = { reference, candidate: jsRuntime(project) };
  const execution = { runtimes, jobs: DEFAULTS.jobs, timeoutSeconds, cold: false, env: {}, signal };
  return Observer.with({ ...execution, notify: console.error }, 0, (observer) =>
    use(async (id, repeats) => {
      const testCase = opened.caseOf(id);
      const voted = await runCase(testCase, {
        observer,
        repeats,
        retries: 0,
        known: opened.knownFor(testCase, runtimes),
      });
      // An interruption must not pass for a broken case.
      signal.throwIfAborted();
      return opened.resultOf(testCase, voted, runtimes).verdict;
    }),
  );
}
