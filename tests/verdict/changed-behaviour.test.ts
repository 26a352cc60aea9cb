import { expect, test } from 'vitest';
import { KnownEntries } from '../../harness/known/entries.ts';
import { overviewOf } from '../../harness/report/overview.ts';
import { renderSummary } from '../../harness/report/terminal.ts';
import { isAbsorbed } from '../../harness/verdict/absorbed-pins.ts';
import { conclude } from '../../harness/verdict/conclude.ts';
import { BUNDLED_CASES, BUNDLED_ENTRIES, judged, PINNED, recorded, votedRuns } from '../support/recorded.ts';

/** What the bundled suite says of one case, after a change of what adk-js did. */
function summaryOf(id, change) {
  const runs = recorded(id);
  const settings = { ...PINNED, mode: 'scripted', repeats: 3, command: 'run' };
  const voted = [votedRuns(id, { ...runs, js: change(runs) })];
  const run = { settings, voted, earlier: [], suiteCases: BUNDLED_CASES.map((each) => each.id), complete: true };
  return renderSummary(overviewOf(conclude(run, new KnownEntries(BUNDLED_ENTRIES, settings))));
}
const replacing = (from, to) => (runs) => JSON.parse(JSON.stringify(runs.js).replaceAll(from, to));

test('on the pinned runtimes, nothing counts as partly fixed', () => {
  expect(BUNDLED_CASES.flatMap(({ id }) => judged(id).findings).filter(({ fixedParts }) => fixedParts)).toEqual([]);
});

test.each([
  ["the argument's name", 'transfers/to-sub-agent', replacing('agentName', 'agent_name')],
  ['the result', 'transfers/to-sub-agent', replacing('"Transfer queued"', 'null')],
])('a release that fixes only %s of a finding passes as partly fixed', (part, id, change) => {
  expect(summaryOf(id, change)).toMatch(new RegExp(`partly fixed: ${part}\\).*Passed`, 's'));
});

test('a pin is stale, and may be removed, once the sides agree and meet their rules', () => {
  expect(summaryOf('tools/batch-writes-one-object', ({ py }) => py)).toMatch(
    /stale batch-state-not-merged: .*Remove it/,
  );
});

test('a pinned value that changes is reported as changed behaviour, without the advice to remove it', () => {
  const summary = summaryOf('workflows/exit-loop-keeps-output', replacing(/"(\w+)":""(?=\})/g, '"$1":"?"'));
  expect(summary).toMatch(/changed output-key-erased: Behaviour changed, and the sides still do not both meet/);
  expect(summary).not.toContain('Remove');
});

test('in the bundled suite, a change behind a fork is new', () => {
  expect(summaryOf('widgets/saved', replacing('missing feature', 'Alas, missing feature'))).toMatch(
    /Behaviour changed: this comes of `missing-widgets`.*Failed: 1 new finding/s,
  );
});

test.each([
  [true, { path: '/turns/0/a/state/k#2', js: 1 }],
  [false, { path: '/turns/0/a/state/k', js: 2 }],
  [false, { path: '/turns/0/a/state/other', js: 1 }],
  [false, { path: '/turns/1/a/state/k', js: 1 }],
  [false, { path: '/turns/0/a/state/k', py: 0, js: 1 }],
])('a pin counts as absorbed (%s) only while its own values occur in its turn: %j', (absorbed, pin) => {
  expect(isAbsorbed(pin, [{ path: '/turns/0/a/text', js: [{ text: 'Back.' }, { 'state k': 1 }] }])).toBe(absorbed);
});
