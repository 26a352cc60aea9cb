import { isReadable } from '../core/case.ts';
import { byText } from '../core/lists.ts';
import { type Both, both, type RuntimeVersion } from '../core/sides.ts';
import { KnownEntries } from '../known/entries.ts';
import { agentPairOf } from '../runner/agent-pair.ts';
import { Checkpoints } from '../runner/checkpoints.ts';
import { earlierResults } from '../runner/earlier.ts';
import type { Execution } from '../runner/execution.ts';
import { lacksOrigin } from '../runner/languages.ts';
import { runCases } from '../runner/run-cases.ts';
import type { Store } from '../runner/store.ts';
import type { Suite } from '../suite/suite.ts';
import { conclude, type VotedRun } from '../verdict/conclude.ts';
import { judge } from '../verdict/findings.ts';
import { type CaseResult, failedCases, type Results, type RunSettings, type VotedCase } from '../verdict/results.ts';
import { unusedSettingWarnings } from '../verdict/unused-settings.ts';
import type { Selection } from './selection.ts';

export interface SuiteRun {
  suite: Suite;
  selection: Selection;
  /** The caller has claimed it. */
  store: Store;
  execution: Execution;
  /** What results.json records about the run, but for what the execution tells. */
  request: Omit<RunSettings, keyof Both<RuntimeVersion> | 'mode' | 'startedAt'>;
  retries: number;
  onCase(result: CaseResult, finished: number): void;
  /** Called after a complete run, for the known differences that it is to be judged by. */
  reviseKnown?(evidence: VotedRun): KnownEntries;
}

/** Runs the selected cases into a store, saving as they finish. After an interruption it returns those that had. */
export async function runSuite(run: SuiteRun): Promise<Results> {
  const { suite, selection, store, execution, retries } = run;
  const { runtimes, live, notify, signal } = execution;
  const settings: RunSettings = {
    ...both((side) => ({ runtime: runtimes[side].runtime, version: runtimes[side].version })),
    mode: live ? 'live' : 'scripted',
    ...run.request,
    startedAt: new Date().toISOString(),
  };
  const unselected = suite.cases.filter((entry) => !selection.selected.includes(entry)).filter(isReadable);
  const previous = store.takePrevious(notify);
  const earlier = earlierResults(previous, settings, unselected);
  const failedEarlier = previous && [...failedCases(previous)];
  const known = new KnownEntries(suite.known, settings);
  const suitePairs = suite.cases.filter(isReadable).map((each) => agentPairOf(each).id);
  const voted: VotedCase[] = [];
  const evidence = (complete: boolean): VotedRun => ({
    settings,
    voted: voted.toSorted((a, b) => byText(a.id, b.id)),
    earlier,
    failedEarlier,
    suiteCases: suite.cases.map(({ id }) => id),
    suitePairs,
    complete,
    leftOut: selection.leftOut,
    usage: live?.usage,
    modelVersions: live && [...live.modelVersions].sort(),
  });

  const checkpoints = new Checkpoints(() => store.writeResults(conclude(evidence(false), known)));
  const onCase = (each: VotedCase) => {
    voted.push(each);
    checkpoints.request();
    for (const result of judge([each], known, settings.strict).cases) run.onCase(result, voted.length);
  };
  const runnable = selection.selected.filter((entry) => {
    const isOrphan = isReadable(entry) && lacksOrigin(entry, runtimes);
    if (isOrphan) notify(`${entry.id} is not run: it hands over from the reference's agent, which is gone.`);
    return !isOrphan;
  });
  await runCases(runnable, { ...execution, store, repeats: settings.repeats, retries, known, onCase }).finally(() =>
    checkpoints.close(),
  );

  const final = evidence(!signal.aborted);
  const results = conclude(final, final.complete && run.reviseKnown ? run.reviseKnown(final) : known);
  const judged = new Set(results.cases.flatMap(({ id, problem }) => (problem ? [] : id)));
  if (suite.cases.every(({ id }) => judged.has(id)))
    results.warnings = unusedSettingWarnings(suite.cases.filter(isReadable), results, suite.known);
  store.writeResults(results);
  return results;
}
