import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../../harness/core/json-text.ts';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';
import { KnownEntries } from '../../harness/known/entries.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';
import { readSuite } from '../../harness/suite/suite.ts';
import { voteOnCase } from '../../harness/verdict/case-vote.ts';
import { judge } from '../../harness/verdict/findings.ts';
import { judgeRepeats } from '../../harness/verdict/repeats.ts';

export const { cases: BUNDLED_CASES, known: BUNDLED_ENTRIES } = readSuite(PACKAGE_ROOT);
const borrowed = borrowedEntries();

export const PINNED = {
  reference: { runtime: 'py', version: '2.17.1' },
  candidate: { runtime: 'js', version: '2.0.0' },
};

/** A fresh copy of what `npm run record` stored for a bundled case, as `{py, js}`. */
export const recorded = (id) =>
  parseJson(readFileSync(join(PACKAGE_ROOT, 'tests', 'fixtures', 'observations', `${id}.json`), 'utf8'));

/** `changes` replace keys of the case, such as its `expect`. */
export function votedRuns(id, { py, js } = recorded(id), changes = {}, runtimes = PINNED) {
  const testCase = { ...BUNDLED_CASES.find((each) => each.id === id), ...changes };
  const places = { caseFile: id, agents: { reference: 'py', candidate: 'js' }, logs: '' };
  const { repeats } = judgeRepeats(testCase, [{ observations: { reference: py, candidate: js }, places }], runtimes);
  return voteOnCase({ id, sample: null, fingerprint: '' }, repeats, runtimes);
}

/** The case's result and findings, as a user's suite without pins gets them. */
export function judged(id, runs = recorded(id), changes = {}, runtimes = PINNED) {
  const { cases, findings } = judge(
    [votedRuns(id, runs, changes, runtimes)],
    new KnownEntries(borrowed, runtimes),
    false,
  );
  return { ...cases[0], findings };
}

/** Where the differences lie that open a finding which nothing explains. */
export const newPaths = ({ differences, findings }) =>
  differences
    .filter(({ finding, follows }) => !follows && findings.some(({ id, status }) => id === finding && status === 'new'))
    .map(({ path }) => path);
