import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { shownPath } from '../files/paths.ts';
import { voidRepeat } from '../verdict/live.ts';
import { isUsable, type Repeat } from '../verdict/repeat.ts';
import type { VotedCase } from '../verdict/results.ts';
import { caseLabel } from './case-label.ts';
import { judgePair, voteOnRepeats } from './judge-pairs.ts';
import type { Observer } from './observer.ts';

export interface CaseRun {
  observer: Observer;
  repeats: number;
  retries: number;
  /** Receives a folder of raw files for each repeat. Without it none are kept. */
  folder?: string;
}

export function runCase(testCase: Case, run: CaseRun): Promise<VotedCase> {
  const { observer, repeats, folder } = run;
  const folders = Array.from({ length: repeats }, (_, index) => folder && repeatFolder(folder, index));
  const start = () => folders.map((each) => runRepeat(testCase, each, run));
  return voteOnRepeats(testCase, start, observer.execution.runtimes);
}

export const repeatFolder = (caseFolder: string, index: number): string => join(caseFolder, `repeat-${index + 1}`);

/** A repeat that the live model voids is tried again. The void attempt's files are kept beside it. */
async function runRepeat(testCase: Case, folder: string | undefined, { observer, retries }: CaseRun): Promise<Repeat> {
  const { runtimes, live, signal } = observer.execution;
  const circumstances = { runtimes, live: live !== undefined, logs: folder && shownPath(folder) };
  // A case without a script may never call the model, so it still gets its run when the budget is spent.
  const needsModel = testCase.model.length > 0;
  for (let attempt = 0; ; attempt++) {
    if (live?.exhausted && needsModel) return voidRepeat(live.exhausted, caseLabel(testCase));
    await live?.backOff(attempt, signal);
    const repeat = judgePair(testCase, await observer.observePair(testCase, folder), circumstances);
    if (isUsable(repeat) || !repeat.voided || attempt >= retries || live?.exhausted) return repeat;
    if (folder) renameSync(folder, `${folder}-void-${attempt + 1}`);
  }
}
