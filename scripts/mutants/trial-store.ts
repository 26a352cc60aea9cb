import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../../harness/core/case.ts';
import { digestOf } from '../../harness/core/digest.ts';
import { writeAtomically } from '../../harness/files/write-atomically.ts';
import { digestOfFiles, MEASURE_FOLDER } from '../measure/case-cache.ts';
import type { Trial } from './trial.ts';

const FILE = join(MEASURE_FOLDER, 'mutants.json');
const DECIDES_A_TRIAL = ['agents/', 'cases/', 'findings/', 'harness/', 'scripts/mutants/'];

/** Each mutant's latest trial, so that an interrupted run goes on where it stopped. */
export class TrialStore {
  private readonly trials: Record<string, Trial & { suite: string }> = existsSync(FILE)
    ? JSON.parse(readFileSync(FILE, 'utf8'))
    : {};
  private readonly suite: string;

  constructor(cases: Case[], timeoutSeconds: number) {
    this.suite = digestOf([digestOfFiles(DECIDES_A_TRIAL), timeoutSeconds, ...cases.map(({ id }) => id)].join('\0'));
  }

  /** Absent if the suite or the harness has changed since. */
  get(mutantId: string): Trial | undefined {
    const trial = this.trials[mutantId];
    return trial?.suite === this.suite ? trial : undefined;
  }

  lastCatcherOf(mutantId: string): string | undefined {
    return this.trials[mutantId]?.by;
  }

  set(mutantId: string, trial: Trial): void {
    this.trials[mutantId] = { ...trial, suite: this.suite };
    writeAtomically(FILE, JSON.stringify(this.trials, null, 2));
  }
}
