import { join } from 'node:path';
import type { Case, UnreadableCase } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { type Both, bothAtOnce, type RuntimeVersion } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { unjudged, voteOnCase } from '../verdict/case-vote.ts';
import { judgeRepeat, type Repeat } from '../verdict/repeat.ts';
import type { VotedCase } from '../verdict/results.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Laboratory } from './laboratory.ts';
import type { Store } from './store.ts';

export interface CaseRun {
  laboratory: Laboratory;
  store: Store;
  runtimes: Both<RuntimeVersion>;
  repeats: number;
}

export async function runCase(testCase: Case, run: CaseRun): Promise<VotedCase> {
  const { id, about, sample = null, via } = testCase;
  const facts = { id, about, sample, via, fingerprint: fingerprintOf(testCase) };
  const folder = run.store.clearCase(id);
  const settled = await Promise.allSettled(
    Array.from({ length: run.repeats }, (_, index) => runRepeat(testCase, join(folder, `repeat-${index + 1}`), run)),
  );
  const repeats = settled.map((each): Repeat => {
    if (each.status === 'fulfilled') return each.value;
    if (each.reason instanceof InputError) return { verdict: 'broken', cause: each.reason.message };
    throw each.reason;
  });
  return voteOnCase(facts, repeats, run.runtimes);
}

export function unreadableCase({ id, problem }: UnreadableCase, requested: number): VotedCase {
  return unjudged(
    { id, sample: null, fingerprint: '' },
    { verdict: 'broken', cause: problem },
    { requested, usable: 0 },
  );
}

async function runRepeat(testCase: Case, folder: string, { laboratory, runtimes }: CaseRun): Promise<Repeat> {
  const observations = await laboratory.observePair(testCase, folder);
  const agents = await bothAtOnce(async (side) => shownPath((await laboratory.prepare(testCase, side)).source));
  return judgeRepeat(testCase, observations, runtimes, {
    caseFile: shownPath(testCase.file),
    agents,
    logs: shownPath(folder),
  });
}
