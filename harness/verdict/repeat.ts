import type { Difference, Mode } from '../compare/difference.ts';
import { checkExpectations } from '../compare/expect/check.ts';
import type { Case } from '../core/case.ts';
import { digestOf } from '../core/digest.ts';
import type { Observation } from '../core/observation.ts';
import { type Both, both, type RuntimeVersion, SIDES } from '../core/sides.ts';
import { explainDifferences } from '../known/explain.ts';
import type { RuleCheck } from '../known/forks/rules.ts';
import { type Pairing, pairingOf } from '../known/pairing.ts';
import { traceObservation } from '../trace/build.ts';
import type { Trace } from '../trace/trace.ts';
import { liveExpectations, modelProblem } from './live.ts';
import { outranScript, problemOf } from './problems/case-problems.ts';
import type { Places } from './problems/places.ts';
import { troubleProblem } from './problems/troubles.ts';
import type { Problem } from './results.ts';
import { scriptWarnings } from './script-warnings.ts';

export interface UsableRepeat {
  traces: Both<Trace>;
  differences: Difference[];
  warnings: string[];
}

export type Repeat = UsableRepeat | Problem;

export const isUsable = (repeat: Repeat): repeat is UsableRepeat => 'differences' in repeat;

/** Decides whether one pair of runs says anything about the runtimes, and if so, what. */
export function judgeRepeat(
  testCase: Case,
  observations: Both<Observation>,
  runtimes: Both<RuntimeVersion>,
  places: Places,
  mode: Mode = 'exact',
): Repeat {
  const problem =
    (mode === 'loose' ? modelProblem(observations, places.caseFile) : undefined) ??
    troubleProblem(testCase, observations, places) ??
    (mode === 'exact' ? outranScript(observations, places) : undefined) ??
    problemOf(testCase, observations, places);
  if (problem) return problem;
  const traces = both((side) => traceObservation(observations[side]));
  const usedLiveModel = mode === 'loose' && SIDES.some((side) => observations[side].modelCalls.length > 0);
  const expect = usedLiveModel ? liveExpectations(testCase.expect) : testCase.expect;
  const check: RuleCheck = (trace, side) => checkExpectations({ ...testCase, expect }, trace, observations[side], side);
  const differences = explainOnce(testCase, traces, pairingOf(runtimes), mode, check);
  return { traces, differences, warnings: mode === 'exact' ? scriptWarnings(testCase, observations) : [] };
}

// Under a script most repeats give the very same traces, and comparing them is most of the harness's own work.
const lastComparison = new WeakMap<Case, { digest: string; differences: Difference[] }>();

function explainOnce(
  testCase: Case,
  traces: Both<Trace>,
  pairing: Pairing,
  mode: Mode,
  check: RuleCheck,
): Difference[] {
  // Some rules read raw events, which no trace holds.
  const broken = SIDES.map((side) => check(traces[side], side));
  const digest = digestOf(JSON.stringify([traces, pairing, mode, broken]), 64);
  const last = lastComparison.get(testCase);
  const differences = last?.digest === digest ? last.differences : explainDifferences(traces, pairing, mode, check);
  lastComparison.set(testCase, { digest, differences });
  return differences;
}
