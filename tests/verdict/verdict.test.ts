import { describe, expect, test } from 'vitest';
import { KnownEntries } from '../../harness/known/entries.ts';
import { voteOnCase } from '../../harness/verdict/case-vote.ts';
import { conclude } from '../../harness/verdict/conclude.ts';
import { exitCodeOf } from '../../harness/verdict/results.ts';
import { reviseKnown } from '../../harness/verdict/revise-known.ts';
import { vote } from '../../harness/verdict/vote.ts';

const py = { runtime: 'py', version: '2.17.1' };
const js = { runtime: 'js', version: '2.0.0' };
const total = (changes = {}) => ({
  dimension: 'state',
  severity: 'structural',
  kind: 'state value',
  subject: 'total',
  path: '/state/total',
  reference: 1,
  candidate: 2,
  ...changes,
});

describe('the vote', () => {
  test('carries a strict majority, and tallies the rest', () => {
    expect(vote([[total()], [total()], []])).toMatchObject({ differences: [{ votes: 2 }], outvoted: [] });
    expect(vote([[total()], []])).toMatchObject({ differences: [], outvoted: [{ votes: 1 }] });
  });

  test('ignores values and indices', () => {
    expect(vote([[total()], [total({ candidate: 3 })], [total({ candidate: 4 })]]).differences).toMatchObject([
      { votes: 3 },
    ]);
  });

  test('does not add up opposite directions', () => {
    expect(vote([[total({ reference: undefined })], [total({ candidate: undefined })], []]).differences).toEqual([]);
  });

  test('needs most of the requested repeats to be usable', () => {
    const trace = { turns: [], requests: [], hasSession: true };
    const usable = { traces: { reference: trace, candidate: trace }, differences: [], warnings: [] };
    const lost = { verdict: 'inconclusive', cause: 'timed out' };
    expect(voteOnCase({ id: 'a' }, [usable, lost, lost], { reference: py, candidate: js }).problem).toEqual(lost);
    expect(voteOnCase({ id: 'a' }, [usable, usable, lost], { reference: py, candidate: js }).problem).toBeUndefined();
  });
});

describe('known differences', () => {
  const entry = (changes = {}) => ({
    id: 'sum',
    title: 'Sum',
    status: 'bug',
    reason: 'Why.',
    versions: ['py@2.17.1', 'js@2.0.0'],
    owned: true,
    pins: [{ case: 'a', path: '/state/total', py: 1, js: 2 }],
    ...changes,
  });
  function run(byCase, entries, { suiteCases = Object.keys(byCase), ...settings } = {}) {
    const full = { reference: py, candidate: js, strict: false, ...settings };
    const voted = Object.entries(byCase).map(([id, differences]) => ({ id, differences, outvoted: [] }));
    const results = conclude(
      { settings: full, voted, earlier: [], suiteCases, complete: true },
      new KnownEntries(entries, full),
    );
    return { ...results, exitCode: exitCodeOf(results), verdicts: results.cases.map(({ verdict }) => verdict) };
  }

  test('a pin excuses its difference in either direction', () => {
    expect(run({ a: [total()] }, [entry()])).toMatchObject({ verdicts: ['known'], exitCode: 0 });
    expect(
      run({ a: [total({ reference: 2, candidate: 1 })] }, [entry()], { reference: js, candidate: py }),
    ).toMatchObject({ verdicts: ['known'], exitCode: 0 });
  });

  test.each([
    ['another value', { a: [total({ candidate: 3 })] }],
    ['another difference in the case', { a: [total(), total({ path: '/state/other', subject: 'other' })] }],
    ['another case', { a: [total()], b: [total()] }],
  ])('a pin does not excuse %s', (_what, cases) => {
    expect(run(cases, [entry()]).verdicts).toContain('diverged');
  });

  test('nothing is excused without a reason, or under --strict', () => {
    expect(run({ a: [total()] }, [entry({ reason: ' ' })]).exitCode).toBe(1);
    expect(run({ a: [total()] }, [entry()], { strict: true }).exitCode).toBe(1);
  });

  test('an entry that no longer occurs fails on its own versions, and is only noted on others', () => {
    expect(run({ a: [] }, [entry()])).toMatchObject({ unseen: [{ id: 'sum', stale: true }], exitCode: 1 });
    expect(run({ a: [] }, [entry()], { candidate: { ...js, version: '2.1.0' } })).toMatchObject({
      unseen: [{ stale: false }],
      exitCode: 0,
    });
  });

  test('an entry is not stale when its case did not run, or in a suite that only borrows it', () => {
    const recognised = entry({ id: 'other', recognised: true, pins: [] });
    expect(run({ b: [] }, [entry(), recognised], { suiteCases: ['a', 'b'] }).unseen).toEqual([]);
    expect(run({ b: [] }, [{ ...recognised, owned: false }]).unseen).toEqual([]);
    expect(run({ b: [] }, [recognised]).exitCode).toBe(1);
  });

  test('a pinned expectation belongs to its runtime, whatever the opponent', () => {
    const failed = (side) => ({
      dimension: 'expectation',
      severity: 'structural',
      kind: 'expectation',
      subject: 'state',
      path: '/expect/state',
      side,
    });
    const entries = [entry({ pins: [{ case: 'a', path: '/expect/state', runtime: 'js' }] })];
    expect(run({ a: [failed('reference'), failed('candidate')] }, entries, { reference: js }).verdicts).toEqual([
      'known',
    ]);
    expect(run({ a: [failed('reference'), failed('candidate')] }, entries).verdicts).toEqual(['diverged']);
  });

  test('an update drops a stale pin, and keeps one at the same path that still occurs', () => {
    const pins = [{ case: 'a', path: '/state/total', py: 1 }, ...entry().pins];
    const entries = [entry({ pins })];
    const revision = reviseKnown(
      run({ a: [total()] }, entries),
      new KnownEntries(entries, { reference: py, candidate: js }),
    );
    expect(revision).toEqual({ pins: new Map([['sum', [pins[1]]]]), removed: [], added: [] });
  });

  test('one cause in several cases is one finding', () => {
    expect(run({ a: [total()], b: [total({ candidate: 9 })] }, []).findings).toMatchObject([
      { status: 'new', cases: ['a', 'b'] },
    ]);
  });
});
