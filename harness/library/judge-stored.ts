import { agentPathOf } from '../core/case.ts';
import { InputError } from '../core/errors.ts';
import { type Both, both, type RuntimeVersion, SIDES } from '../core/sides.ts';
import { shownPath } from '../files/paths.ts';
import { judgePairs } from '../runner/judge-pairs.ts';
import type { RunResult } from './api.ts';
import type { OpenSuite } from './open-suite.ts';
import { readRepeat } from './read-repeat.ts';

export async function judgeStored(suite: OpenSuite, given: unknown, stored: unknown, live = false): Promise<RunResult> {
  const testCase = suite.caseOf(given);
  const repeats = Array.isArray(stored) ? stored.map(readRepeat) : [];
  const [first] = repeats;
  if (!first)
    throw new InputError(
      'The observations must be a list with an item for each repeat.\nWrite it as:  [{reference, candidate}]   or   [FOLDER]',
    );
  const runtimes = both((side) => ({
    runtime: first.observations[side].runtime,
    version: first.observations[side].version,
  }));
  for (const [index, { observations }] of repeats.entries()) {
    if (describe(observations) !== describe(runtimes))
      throw new InputError(
        `repeat ${index + 1}: it ran on ${describe(observations)}, but repeat 1 on ${describe(runtimes)}.\nJudge them in separate calls.`,
      );
    const other = SIDES.map((side) => observations[side].via).find((via) => via !== testCase.via);
    if (other)
      throw new InputError(
        `repeat ${index + 1}: it ran via ${other}, but the case says ${testCase.via}.\nGive the case that was observed.`,
      );
  }

  const agentFiles = both((side) =>
    shownPath(agentPathOf(testCase, side, runtimes[side].runtime) ?? testCase.agent.name),
  );
  const { voted } = judgePairs(
    testCase,
    repeats.map((repeat) => ({ ...repeat, agentFiles })),
    { runtimes, live },
  );
  return suite.resultOf(testCase, voted, runtimes, live);
}

const describe = (runtimes: Both<RuntimeVersion>): string =>
  SIDES.map((side) => `${runtimes[side].runtime}@${runtimes[side].version}`).join(' and ');
