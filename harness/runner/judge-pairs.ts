import type { Case, UnreadableCase } from '../core/case.ts';
import { hasTwoAgents } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS, nestsTooDeep } from '../core/limits.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import { type CaseFacts, unjudged, voteOnCase } from '../verdict/case-vote.ts';
import { judgeRepeats } from '../verdict/repeats.ts';
import type { Problem, VotedCase } from '../verdict/results.ts';
import { unusedSettingsOf } from '../verdict/unused-settings.ts';
import { agentPairOf } from './agent-pair.ts';
import { caseLabel } from './case-label.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { ObservedPair } from './observer.ts';

export interface Circumstances {
  runtimes: Both<RuntimeVersion>;
  live: boolean;
}

export interface LoggedPair extends ObservedPair {
  /** Ends the sentence "The logs are in". Absent when they were not kept. */
  logs?: string;
}

export const LOGS_NOT_KEPT = 'the folder that the option "out" names, once you set it';

/** Judges the pairs as the repeats of a case, and votes. `varies` says whether a value was seen to vary. */
export function judgePairs(
  testCase: Case,
  pairs: (LoggedPair | Problem)[],
  { runtimes, live }: Circumstances,
): { voted: VotedCase; varies: boolean } {
  const { id, about, sample = null, via, handover } = testCase;
  const first = pairs.find((pair) => 'observations' in pair)?.observations;
  const twoAgents = hasTwoAgents(testCase) || first?.reference.saved;
  const facts: CaseFacts = {
    id,
    about,
    sample,
    via,
    pair: agentPairOf(testCase),
    fingerprint: fingerprintOf(testCase),
    ...(twoAgents && { twoAgents }),
    ...(handover && { handover }),
  };
  const placed = pairs.map((pair) => {
    if ('cause' in pair) return pair;
    const { observations, agentFiles: agents, logs = LOGS_NOT_KEPT } = pair;
    return nestsTooDeep(observations)
      ? tooDeep(testCase)
      : { observations, places: { caseFile: caseLabel(testCase), agents, logs } };
  });
  try {
    const { repeats, varies } = judgeRepeats(testCase, placed, runtimes, live ? 'loose' : 'exact');
    const unusedSettings = first ? unusedSettingsOf(testCase, first) : [];
    return {
      voted: { ...voteOnCase(facts, repeats, runtimes), ...(unusedSettings.length > 0 && { unusedSettings }) },
      varies,
    };
  } catch (error) {
    return {
      voted: unjudged(facts, problemFrom(error, testCase), { requested: pairs.length, usable: 0 }),
      varies: false,
    };
  }
}

/** A repeat that fails on what the user wrote counts as broken. Any other error is thrown on. */
export function problemFrom(error: unknown, testCase: Case): Problem {
  if (error instanceof InputError) return { verdict: 'broken', cause: error.message };
  if (error instanceof RangeError) return tooDeep(testCase);
  throw error;
}

export function unreadableCase({ id, problem }: UnreadableCase, requested: number): VotedCase {
  return unjudged(
    { id, sample: null, fingerprint: '' },
    { verdict: 'broken', cause: problem },
    { requested, usable: 0 },
  );
}

function tooDeep(testCase: Case): Problem {
  return {
    verdict: 'broken',
    cause: `${caseLabel(testCase)}: the run produced values that nest more than ${LIMITS.nesting} deep, or are too large to hold.\nLook for a runaway value in the agent.`,
  };
}
