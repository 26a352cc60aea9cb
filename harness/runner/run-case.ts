import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../core/case.ts';
import { shownPath } from '../files/paths.ts';
import type { KnownEntries } from '../known/entries.ts';
import { modelProblem, voidRepeat } from '../verdict/live.ts';
import type { Problem, VotedCase } from '../verdict/results.ts';
import { saveReference } from './baseline/save.ts';
import { caseLabel } from './case-label.ts';
import type { LoggedPair } from './judge-pairs.ts';
import { judgePairs, problemFrom } from './judge-pairs.ts';
import type { Observer } from './observer.ts';
import { Reruns, runsToJudge, showsTime } from './reruns.ts';

export interface CaseRun {
  observer: Observer;
  repeats: number;
  retries: number;
  /** Saves further runs where the differences are pinned. */
  known?: KnownEntries;
  /** Receives a folder of raw files for each repeat. Without it none are kept. */
  folder?: string;
}

export async function runCase(testCase: Case, run: CaseRun): Promise<VotedCase> {
  const { observer, repeats, folder } = run;
  const { runtimes, live, saveTo } = observer.execution;
  const folders = Array.from({ length: repeats }, (_, index) => folder && repeatFolder(folder, index));
  const pairs = (await Promise.allSettled(folders.map((each) => observeRepeat(testCase, each, run)))).map((each) =>
    each.status === 'fulfilled' ? each.value : problemFrom(each.reason, testCase),
  );
  const judge = () => judgePairs(testCase, pairs, { runtimes, live: live !== undefined });

  let judged = judge();
  if (live || judged.voted.problem) return judged.voted;
  const shown = (judged.voted.shownRepeat ?? 1) - 1;
  const reruns = new Reruns(testCase, observer, pairs, shown);
  while (await reruns.extendTo(runsToJudge(judged, reruns.count, run.known), showsTime(judged.voted))) judged = judge();
  const warnings = saveTo ? await saveReference(testCase, reruns, saveTo) : [];
  const shownFolder = folders[shown];
  if (shownFolder) reruns.keepIn(shownFolder);
  return { ...judged.voted, warnings: [...judged.voted.warnings, ...warnings] };
}

export const repeatFolder = (caseFolder: string, index: number): string => join(caseFolder, `repeat-${index + 1}`);

/** A repeat that the live model voids is tried again. The void attempt's files are kept beside it. */
async function observeRepeat(
  testCase: Case,
  folder: string | undefined,
  { observer, retries }: CaseRun,
): Promise<LoggedPair | Problem> {
  const { live, signal } = observer.execution;
  // A case without a script may never call the model, so it still gets its run when the budget is spent.
  const needsModel = testCase.model.length > 0;
  for (let attempt = 0; ; attempt++) {
    if (live?.exhausted && needsModel) return voidRepeat(live.exhausted, caseLabel(testCase));
    await live?.backOff(attempt, signal);
    const pair = await observer.observePair(testCase, folder);
    const isVoid = live && modelProblem(pair.observations, caseLabel(testCase))?.voided;
    if (!isVoid || attempt >= retries || live.exhausted) return { ...pair, logs: folder && shownPath(folder) };
    if (folder) renameSync(folder, `${folder}-void-${attempt + 1}`);
  }
}
