import { expect, test } from 'vitest';
import { both } from '../../harness/core/sides.ts';
import { KnownEntries } from '../../harness/known/entries.ts';
import { voteOnCase } from '../../harness/verdict/case-vote.ts';
import { conclude } from '../../harness/verdict/conclude.ts';
import { judgeRepeats } from '../../harness/verdict/repeats.ts';
import { folderWith, parity, resultsIn } from '../support/command.ts';
import { BUNDLED_CASES, BUNDLED_ENTRIES, PINNED, recorded } from '../support/recorded.ts';

// The recording of a hand-over has turns of both runtimes.
const ALONE = BUNDLED_CASES.filter(({ handover }) => !handover);

function failuresOf(testCases, runtimes) {
  const voted = testCases.map((testCase) => {
    const places = { caseFile: testCase.id, agents: {}, logs: '' };
    const observations = both((side) => recorded(testCase.id)[runtimes[side].runtime]);
    const { repeats } = judgeRepeats(testCase, [{ observations, places }], runtimes);
    return voteOnCase({ id: testCase.id, sample: null, fingerprint: '' }, repeats, runtimes);
  });
  const run = { settings: runtimes, voted, earlier: [], suiteCases: BUNDLED_CASES.map(({ id }) => id), complete: true };
  const { cases, unseen } = conclude(run, new KnownEntries(BUNDLED_ENTRIES, runtimes));
  return [
    ...cases
      .filter(({ verdict }) => verdict !== 'match' && verdict !== 'known')
      .map(({ id, verdict }) => `${id}: ${verdict}`),
    ...unseen.filter(({ stale }) => stale).map(({ id }) => `${id}: stale`),
  ];
}

test('the recorded suite meets its pins, and shows every finding', () => {
  expect(failuresOf(BUNDLED_CASES, PINNED)).toEqual([]);
});

test.each([
  ['py', PINNED.reference],
  ['js', PINNED.candidate],
])('the bundled suite passes on %s against itself', (_language, runtime) => {
  expect(failuresOf(ALONE, { reference: runtime, candidate: runtime })).toEqual([]);
});

test.each(['py', 'js'])(
  'two runs of %s do not differ where branches race, or sessions move',
  { tags: 'slow' },
  async (runtime) => {
    const out = folderWith();
    const filters = ['parallel', 'fan-out', 'at-once', 'branch', 'confirmation-from'].flatMap((part) => [
      '--filter',
      part,
    ]);
    const { exitCode } = await parity(
      ['run', '--repeats', '1', '--reference', runtime, '--candidate', runtime, ...filters],
      out,
    );
    const between = resultsIn(out).cases.flatMap(({ id, differences }) =>
      differences
        .filter(({ severity, dimension }) => severity === 'structural' && dimension !== 'expectation')
        .map(({ path }) => `${id} ${path}`),
    );
    expect(between).toEqual([]);
    expect(exitCode).toBe(0);
  },
);
