import pLimit from 'p-limit';
import { type Case, isReadable, SURFACES, type UnreadableCase } from '../core/case.ts';
import type { KnownEntries } from '../known/entries.ts';
import type { VotedCase } from '../verdict/results.ts';
import type { Execution } from './execution.ts';
import { stampOf } from './fingerprint.ts';
import { unreadableCase } from './judge-pairs.ts';
import { Observer } from './observer.ts';
import { runCase } from './run-case.ts';
import type { Store } from './store.ts';

const CASES_PER_JOB = 8;

export interface RunOptions extends Execution {
  store: Store;
  repeats: number;
  retries: number;
  known: KnownEntries;
  onCase(voted: VotedCase): void;
}

/** Runs cases and hands each over as it finishes. After an interruption it returns once everything has stopped. */
export async function runCases(cases: (Case | UnreadableCase)[], options: RunOptions): Promise<void> {
  const { store, repeats, retries, known, jobs, onCase } = options;
  const failure = new AbortController();
  const signal = AbortSignal.any([options.signal, failure.signal]);
  await Observer.with({ ...options, signal }, cases.length * repeats, async (observer) => {
    // Enough cases are under way that one side can work ahead while the other waits, as for a new worker.
    const limit = pLimit(jobs * CASES_PER_JOB);
    const runOne = async (entry: Case | UnreadableCase) => {
      try {
        signal.throwIfAborted();
        if (!isReadable(entry)) return onCase(unreadableCase(entry, repeats));
        const since = Date.now();
        const voted = await runCase(entry, {
          observer,
          repeats,
          retries,
          known,
          folder: store.clearCase(entry.id, repeats),
        });
        onCase({ ...voted, ...stampOf(entry, await observer.sourceFilesOf(entry), since) });
      } catch (error) {
        if (!signal.aborted) failure.abort(error);
      }
    };
    await Promise.all(inSurfaceOrder(cases).map((entry) => limit(runOne, entry)));
  });
  failure.signal.throwIfAborted();
}

/** Replays come first, so that they run in workers that have not yet loaded a server. */
function inSurfaceOrder(cases: (Case | UnreadableCase)[]): (Case | UnreadableCase)[] {
  const rank = (entry: Case | UnreadableCase) => (isReadable(entry) ? SURFACES.indexOf(entry.via) : -1);
  return cases.toSorted((a, b) => rank(a) - rank(b));
}
