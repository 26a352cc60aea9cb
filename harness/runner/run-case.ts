import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Case, UnreadableCase } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS, nestsTooDeep } from '../core/limits.ts';
import { type Both, bothAtOnce, type RuntimeVersion } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import type { LiveProxy } from '../model/live/proxy.ts';
import { unjudged, voteOnCase } from '../verdict/case-vote.ts';
import { voidRepeat } from '../verdict/live.ts';
import { isUsable, judgeRepeat, type Repeat } from '../verdict/repeat.ts';
import type { VotedCase } from '../verdict/results.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Laboratory } from './laboratory.ts';
import type { Store } from './store.ts';

export interface CaseRun {
  laboratory: Laboratory;
  store: Store;
  runtimes: Both<RuntimeVersion>;
  repeats: number;
  retries: number;
  live?: LiveProxy;
  signal: AbortSignal;
}

export async function runCase(testCase: Case, run: CaseRun): Promise<VotedCase> {
  const { id, about, sample = null, via } = testCase;
  const facts = { id, about, sample, via, fingerprint: fingerprintOf(testCase) };
  const folder = run.store.clearCase(id, run.repeats);
  const settled = await Promise.allSettled(
    Array.from({ length: run.repeats }, (_, index) => runRepeat(testCase, join(folder, `repeat-${index + 1}`), run)),
  );
  const repeats = settled.map((each): Repeat => {
    if (each.status === 'fulfilled') return each.value;
    if (each.reason instanceof InputError) return { verdict: 'broken', cause: each.reason.message };
    if (each.reason instanceof RangeError) return tooDeep(testCase);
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

/** A repeat that the live model voids is tried again. The void attempt's files are kept beside it. */
async function runRepeat(testCase: Case, folder: string, run: CaseRun): Promise<Repeat> {
  const { live, retries, signal } = run;
  // A case without a script may never call the model, so it still gets its run when the budget is spent.
  const needsModel = testCase.model.length > 0;
  for (let attempt = 0; ; attempt++) {
    if (live?.exhausted && needsModel) return voidRepeat(live.exhausted, shownPath(testCase.file));
    await live?.backOff(attempt, signal);
    const repeat = await runOnce(testCase, folder, run);
    if (isUsable(repeat) || !repeat.voided || attempt >= retries || live?.exhausted) return repeat;
    renameSync(folder, `${folder}-void-${attempt + 1}`);
  }
}

async function runOnce(testCase: Case, folder: string, { laboratory, runtimes, live }: CaseRun): Promise<Repeat> {
  const observations = await laboratory.observePair(testCase, folder);
  if (nestsTooDeep(observations)) return tooDeep(testCase);
  const agents = await bothAtOnce(async (side) => shownPath((await laboratory.prepare(testCase, side)).source));
  const places = { caseFile: shownPath(testCase.file), agents, logs: shownPath(folder) };
  return judgeRepeat(testCase, observations, runtimes, places, live ? 'loose' : 'exact');
}

function tooDeep({ file }: Case): Repeat {
  return {
    verdict: 'broken',
    cause: `${shownPath(file)}: the run produced values that nest more than ${LIMITS.nesting} deep, or are too large to hold.\nLook for a runaway value in the agent.`,
  };
}
