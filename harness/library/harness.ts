import pLimit from 'p-limit';
import type { Case } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { plainCopy } from '../core/json.ts';
import { both } from '../core/sides.ts';
import type { Execution } from '../runner/execution.ts';
import { Observer } from '../runner/observer.ts';
import { repeatFolder, runCase } from '../runner/run-case.ts';
import type { Harness } from './api.ts';
import { judgeStored } from './judge-stored.ts';
import { numberedFolders } from './numbered-folders.ts';
import type { OpenSuite } from './open-suite.ts';
import type { HarnessSettings } from './options.ts';

/** A harness on runtimes that have already been found. */
export async function startHarness(
  suite: OpenSuite,
  execution: Omit<Execution, 'signal'>,
  { repeats, out, signal }: Pick<HarnessSettings, 'repeats' | 'out' | 'signal'>,
): Promise<Harness> {
  const nextFolder = out === undefined ? undefined : numberedFolders(out);
  // Every run listens to the signal, and the limit on listeners of the caller's own is not ours to lift.
  const stopping = AbortSignal.any(signal ? [signal] : []);
  const observer = await Observer.start({ ...execution, signal: stopping });
  // Enough cases are under way to keep every job busy. The others wait without any files.
  const limit = pLimit(execution.jobs + 1);
  const underWay = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function schedule<Result>(given: unknown, work: (testCase: Case, folder?: string) => Promise<Result>) {
    if (closing) throw new InputError('The harness is closed.\nOpen another with openHarness(), or close it later.');
    const testCase = suite.caseOf(given);
    const result = limit(async () => {
      stopping.throwIfAborted();
      await observer.refresh(testCase);
      // An abort must not pass for a broken repeat, whatever its reason is.
      return work(testCase, nextFolder?.()).finally(() => stopping.throwIfAborted());
    });
    underWay.add(result);
    return result.finally(() => underWay.delete(result));
  }

  const close = () => {
    closing ??= Promise.allSettled(underWay).then(() => observer.close());
    return closing;
  };

  return {
    run: (given) =>
      schedule(given, async (testCase, folder) => {
        const known = suite.knownFor(testCase, execution.runtimes);
        const voted = await runCase(testCase, { observer, repeats, retries: 0, known, folder });
        return { ...suite.resultOf(testCase, voted, execution.runtimes), ...(folder && { folder }) };
      }),
    observe: (given) =>
      schedule(given, async (testCase, folder) => {
        const { observations } = await observer.observePair(testCase, folder && repeatFolder(folder, 0));
        return plainCopy(observations);
      }),
    runtimes: both((side) => ({
      runtime: execution.runtimes[side].runtime,
      version: execution.runtimes[side].version,
    })),
    judge: (given, stored) => judgeStored(suite, given, stored),
    close,
    [Symbol.asyncDispose]: close,
  };
}
