import type { Case, UnreadableCase } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS, nestsTooDeep } from '../core/limits.ts';
import type { Both, RuntimeVersion } from '../core/sides.ts';
import { type CaseFacts, unjudged, voteOnCase } from '../verdict/case-vote.ts';
import { judgeRepeat, type Repeat } from '../verdict/repeat.ts';
import type { VotedCase } from '../verdict/results.ts';
import { agentPairOf } from './agent-pair.ts';
import { caseLabel } from './case-label.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { ObservedPair } from './observer.ts';

export interface Circumstances {
  runtimes: Both<RuntimeVersion>;
  live: boolean;
  /** Ends the sentence "The logs are in". Absent when they were not kept. */
  logs?: string;
}

const LOGS_NOT_KEPT = 'the folder that the option "out" names, once you set it';

export function judgePair(
  testCase: Case,
  { observations, agentFiles }: ObservedPair,
  { runtimes, live, logs = LOGS_NOT_KEPT }: Circumstances,
): Repeat {
  if (nestsTooDeep(observations)) return tooDeep(testCase);
  const places = { caseFile: caseLabel(testCase), agents: agentFiles, logs };
  return judgeRepeat(testCase, observations, runtimes, places, live ? 'loose' : 'exact');
}

/** Starts the repeats, and votes once all have ended. One that fails on what the user wrote counts as broken. */
export async function voteOnRepeats(
  testCase: Case,
  start: () => Promise<Repeat>[],
  runtimes: Both<RuntimeVersion>,
): Promise<VotedCase> {
  const { id, about, sample = null, via } = testCase;
  const facts: CaseFacts = {
    id,
    about,
    sample,
    via,
    pair: agentPairOf(testCase),
    fingerprint: fingerprintOf(testCase),
  };
  const repeats = (await Promise.allSettled(start())).map((each): Repeat => {
    if (each.status === 'fulfilled') return each.value;
    if (each.reason instanceof InputError) return { verdict: 'broken', cause: each.reason.message };
    if (each.reason instanceof RangeError) return tooDeep(testCase);
    throw each.reason;
  });
  return voteOnCase(facts, repeats, runtimes);
}

export function unreadableCase({ id, problem }: UnreadableCase, requested: number): VotedCase {
  return unjudged(
    { id, sample: null, fingerprint: '' },
    { verdict: 'broken', cause: problem },
    { requested, usable: 0 },
  );
}

function tooDeep(testCase: Case): Repeat {
  return {
    verdict: 'broken',
    cause: `${caseLabel(testCase)}: the run produced values that nest more than ${LIMITS.nesting} deep, or are too large to hold.\nLook for a runaway value in the agent.`,
  };
}
