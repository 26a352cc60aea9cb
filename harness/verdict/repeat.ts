import type { Difference, Mode } from '../compare/difference.ts';
import { checkExpectations, foreseesFailure } from '../compare/expect/check.ts';
import type { Case } from '../core/case.ts';
import { digestOf } from '../core/digest.ts';
import type { Observation } from '../core/observation.ts';
import { type Both, both, type RuntimeVersion, SIDES } from '../core/sides.ts';
import { explainDifferences } from '../known/explain.ts';
import type { RuleCheck } from '../known/forks/rules.ts';
import { lacksAnExport } from '../known/lacked-features.ts';
import { type Pairing, pairingOf } from '../known/pairing.ts';
import { traceObservation } from '../trace/build.ts';
import { missingFeatureIn } from '../trace/framework.ts';
import type { Trace } from '../trace/trace.ts';
import { liveExpectations, modelProblem } from './live.ts';
import type { Problem } from './results.ts';
import { scriptWarnings } from './script-warnings.ts';

export interface UsableRepeat {
  traces: Both<Trace>;
  differences: Difference[];
  warnings: string[];
}

export type Repeat = UsableRepeat | Problem;

export const isUsable = (repeat: Repeat): repeat is UsableRepeat => 'differences' in repeat;

/** File names for messages, as the user would type them. */
export interface Places {
  caseFile: string;
  agents: Both<string>;
  logs: string;
}

/** Decides whether one pair of runs says anything about the runtimes, and if so, what. */
export function judgeRepeat(
  testCase: Case,
  observations: Both<Observation>,
  runtimes: Both<RuntimeVersion>,
  places: Places,
  mode: Mode = 'exact',
): Repeat {
  const problem =
    (mode === 'loose' ? modelProblem(observations, places.caseFile) : outranScript(observations, places)) ??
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

/** The agents, by their files, that do not load. One that only lacks a feature is a finding instead. */
export function loadProblemsOf(observations: Both<Observation>, agents: Both<string>): string[] {
  return SIDES.flatMap((side) => {
    const { loadError } = observations[side];
    return loadError === undefined || missingFeatureIn(loadError)
      ? []
      : [`${agents[side]}: the agent does not load: ${loadError}`];
  });
}

function problemOf(
  testCase: Case,
  observations: Both<Observation>,
  { caseFile, agents, logs }: Places,
): Problem | undefined {
  const unloaded = loadProblemsOf(observations, agents).filter((problem) => !lacksAnExport(problem));
  if (unloaded.length > 0)
    return {
      verdict: 'broken',
      cause: `${[...new Set(unloaded)].join('\n')}\nCorrect the agent. The logs are in ${logs}.`,
    };

  const idle = observations.reference.turns.find(
    ({ outcome }, turn) => outcome === 'nothing-pending' && observations.candidate.turns[turn]?.outcome === outcome,
  );
  if (idle && !foreseesFailure(testCase))
    return {
      verdict: 'broken',
      cause: `${caseFile}: on both sides, ${idle.detail}.\nLet the model make that call first, or correct the query. The logs are in ${logs}.`,
    };

  const { reference, candidate } = both(
    (side) =>
      observations[side].turns.find(({ outcome }) => outcome === 'timed-out' || outcome === 'server-lost') ??
      observations[side].turns.find(({ outcome }) => outcome !== 'completed' && outcome !== 'nothing-pending'),
  );
  if (!reference || !candidate || [reference, candidate].every(({ detail = '' }) => missingFeatureIn(detail)))
    return undefined;
  const lost = [reference, candidate].every(({ outcome }) => outcome === 'server-lost' || outcome === 'timed-out');
  if (lost && testCase.via !== 'run') {
    return {
      verdict: 'broken',
      cause: `${caseFile}: both servers died or hung.\nReference: ${reference.detail}\nCandidate: ${candidate.detail}\nThe logs are in ${logs}.`,
    };
  }
  const hung = reference.outcome === 'timed-out' && candidate.outcome === 'timed-out';
  if (hung && testCase.expect.outcome !== 'timed-out') {
    return {
      verdict: 'inconclusive',
      cause: `${caseFile}: both sides timed out (${reference.detail}).\nRaise --timeout, or see the logs in ${logs}.`,
    };
  }
  if (foreseesFailure(testCase)) return undefined;
  const causes = `the reference with "${reference.detail}", the candidate with "${candidate.detail}"`;
  return {
    verdict: 'broken',
    cause: `${caseFile}: both sides failed, ${causes}.\nCorrect the case, or say under "expect" which outcome or errors are meant. The logs are in ${logs}.`,
  };
}

function outranScript(observations: Both<Observation>, { caseFile, logs }: Places): Problem | undefined {
  if (
    SIDES.every((side) =>
      observations[side].modelCalls.some(({ reply, status }) => reply === undefined && status === 200),
    )
  ) {
    return {
      verdict: 'broken',
      cause: `${caseFile}: both sides asked the model for more replies than the script has.\nAdd replies under "model". The requests are in ${logs}.`,
    };
  }
  return undefined;
}
