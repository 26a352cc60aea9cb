import type { Difference, Mode } from '../compare/difference.ts';
import { checkExpectations } from '../compare/expect/check.ts';
import type { Case } from '../core/case.ts';
import { digestOf } from '../core/digest.ts';
import { Names } from '../core/names.ts';
import type { Observation } from '../core/observation.ts';
import type { Both, Side } from '../core/sides.ts';
import { both, SIDES } from '../core/sides.ts';
import { volatileLabelsIn } from '../core/volatile-labels.ts';
import { explainDifferences } from '../known/explain.ts';
import type { RuleCheck } from '../known/forks/rules.ts';
import type { Pairing } from '../known/pairing.ts';
import { traceObservation } from '../trace/build.ts';
import { renamedTrace, withMentionsRenamed } from '../trace/rename.ts';
import type { Trace } from '../trace/trace.ts';
import { withLabelsBound } from '../volatile/bind.ts';
import { maskedByKey } from '../volatile/by-key.ts';
import { liveExpectations, modelProblem } from './live.ts';
import { outranScript, problemOf } from './problems/case-problems.ts';
import type { Places } from './problems/places.ts';
import { troubleProblem } from './problems/troubles.ts';
import { unscriptedProblem } from './problems/unscripted.ts';
import type { Problem } from './results.ts';
import { scriptWarnings } from './script-warnings.ts';

export interface UsableRepeat {
  /** As they were compared. */
  traces: Both<Trace>;
  differences: Difference[];
  warnings: string[];
}

export type Repeat = UsableRepeat | Problem;

export const isUsable = (repeat: Repeat): repeat is UsableRepeat => 'differences' in repeat;

/** Why one pair of runs says nothing about the runtimes, if it does not. */
export function problemOfRepeat(
  testCase: Case,
  observations: Both<Observation>,
  places: Places,
  mode: Mode,
): Problem | undefined {
  return (
    (mode === 'loose' ? modelProblem(observations, places.caseFile) : undefined) ??
    troubleProblem(testCase, observations, places) ??
    (mode === 'exact' ? (unscriptedProblem(observations, places) ?? outranScript(observations, places)) : undefined) ??
    problemOf(testCase, observations, places)
  );
}

/** Compares the masked runs with each other, and holds the case's rules against the values that the runs really had. */
export function compareRepeat(
  testCase: Case,
  observations: Both<Observation>,
  masked: Both<Observation>,
  pairing: Pairing,
  mode: Mode,
): UsableRepeat {
  const traces = comparableTraces(testCase, masked);
  const usedLiveModel = mode === 'loose' && SIDES.some((side) => observations[side].modelCalls.length > 0);
  const rules = { ...testCase, expect: usedLiveModel ? liveExpectations(testCase.expect) : testCase.expect };
  const text = JSON.stringify(traces);
  const isAltered = testCase.rename !== undefined || volatileLabelsIn(text).length > 0;
  const brokenIn = (trace: Trace, side: Side) => checkExpectations(rules, trace, observations[side], side);
  const broken = both((side) =>
    brokenIn(isAltered ? traceOfSide(testCase, observations[side], side) : traces[side], side).filter(
      // A baseline no longer has the value that its label stands for.
      (rule) => !observations[side].saved || volatileLabelsIn(JSON.stringify(rule[side] ?? null)).length === 0,
    ),
  );
  // It is asked again after each recogniser, which can only mend rules.
  const check: RuleCheck = (trace, side) =>
    trace === traces[side]
      ? broken[side]
      : brokenIn(trace, side).filter(({ path }) => !isAltered || broken[side].some((rule) => rule.path === path));

  const digest = digestOf(text + JSON.stringify([pairing, mode, broken]), 64);
  const last = lastComparison.get(testCase);
  const differences = last?.digest === digest ? last.differences : explainDifferences(traces, pairing, mode, check);
  lastComparison.set(testCase, { digest, differences });
  return { traces, differences, warnings: mode === 'exact' ? scriptWarnings(testCase, observations) : [] };
}

// Under a script most repeats give the very same traces, and comparing them is most of the harness's own work.
const lastComparison = new WeakMap<Case, { digest: string; differences: Difference[] }>();

/** Both sides' traces go by the reference's names. */
function traceOfSide({ rename }: Case, observation: Observation, side: Side): Trace {
  if (!rename || side === 'reference') return traceObservation(observation);
  const names = Names.toReference(rename);
  return renamedTrace(traceObservation(observation, names.inText), names);
}

function comparableTraces(testCase: Case, masked: Both<Observation>): Both<Trace> {
  const { rename, volatile } = testCase;
  const traces = both((side) => {
    const trace = traceOfSide(testCase, masked[side], side);
    return rename ? withMentionsRenamed(trace, Names.toReference(rename)) : trace;
  });
  return withLabelsBound(volatile ? maskedByKey(traces, volatile) : traces);
}
