import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Case } from '../../harness/core/case.ts';
import { coverageOf } from '../coverage/collect.ts';
import { casesReaching } from './case-order.ts';
import { withGate } from './gate.ts';
import type { Mutant } from './operators.ts';
import { saveReferences } from './reference.ts';
import { copyAdkJs, withMutant } from './scratch-copy.ts';
import { type Trial, tryMutant } from './trial.ts';
import { TrialStore } from './trial-store.ts';

/** Tries the mutants that have no result yet. Each job has a copy of adk-js, with one mutant in it at a time. */
export async function runMutants(
  mutants: Mutant[],
  cases: Case[],
  { jobs, ...limits }: { jobs: number; timeoutSeconds: number; signal: AbortSignal },
  onTrial: (mutant: Mutant, trial: Trial) => void,
): Promise<void> {
  const store = new TrialStore(cases, limits.timeoutSeconds);
  const coverage = await coverageOf(cases, limits.signal);
  const plans = mutants.flatMap((mutant) => {
    const trial = store.get(mutant.id);
    if (trial) onTrial(mutant, trial);
    const isLastCatcher = (id: string) => Number(id === store.lastCatcherOf(mutant.id));
    return trial
      ? []
      : { mutant, caseIds: casesReaching(mutant, coverage).sort((a, b) => isLastCatcher(b) - isLastCatcher(a)) };
  });
  if (plans.length === 0) return;
  const needed = new Set(plans.flatMap(({ caseIds }) => caseIds));
  await saveReferences(
    cases.filter(({ id }) => needed.has(id)),
    limits.signal,
  );

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'adk-parity-mutants-')));
  try {
    // The control is a copy too, so that a fault of copying cannot pass for a catch.
    await withGate(copyAdkJs(join(scratch, 'control')), limits, async (original) => {
      const work = async (copy: string) => {
        for (let plan = plans.shift(); plan; plan = plans.shift()) {
          const { mutant, caseIds } = plan;
          const trial = await withMutant(copy, mutant, () =>
            withGate(copy, limits, (mutated) => tryMutant(caseIds, mutated, original)),
          );
          store.set(mutant.id, trial);
          onTrial(mutant, trial);
        }
      };
      const working = Array.from({ length: Math.min(jobs, plans.length) }, (_, job) =>
        work(copyAdkJs(join(scratch, `job-${job}`))),
      );
      // No copy may be removed under a job that is still at work.
      await Promise.allSettled(working);
      await Promise.all(working);
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
