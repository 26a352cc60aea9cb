import { expect, test } from 'vitest';
import { KnownEntries } from '../../harness/known/entries.ts';
import { knownEntriesFor } from '../../harness/suite/suite.ts';
import { judge } from '../../harness/verdict/findings.ts';
import { folderWith } from '../support/command.ts';
import { PINNED, recorded, votedRuns } from '../support/recorded.ts';

const entriesWith = (text, files = {}) => knownEntriesFor(folderWith({ 'parity.yaml': text, ...files }));
const judgedWith = (text, voted, strict = false) => judge([voted], new KnownEntries(entriesWith(text), PINNED), strict);
const ACCEPT = 'accept: {tool-exception: Our tools catch their own errors.}';

test('a named cause fails until the suite accepts it', () => {
  const voted = votedRuns('tools/throws');
  expect(judgedWith('', voted)).toMatchObject({
    cases: [{ verdict: 'diverged' }],
    findings: [{ id: 'tool-exception', status: 'intended', accepted: false }],
  });
  expect(judgedWith(ACCEPT, voted)).toMatchObject({
    cases: [{ verdict: 'known' }],
    findings: [{ accepted: true, acceptedBecause: 'Our tools catch their own errors.' }],
  });
  expect(judgedWith(ACCEPT, voted, true).cases[0].verdict).toBe('diverged');
});

test('accepting a cause accepts no fault beside it', () => {
  const runs = recorded('tools/throws');
  runs.js.modelCalls[0].request.systemInstruction.parts[0].text += ' Shout.';
  const { cases, findings } = judgedWith(ACCEPT, votedRuns('tools/throws', runs));
  expect(cases[0].verdict).toBe('diverged');
  expect(findings.filter(({ accepted }) => !accepted)).toMatchObject([{ status: 'new' }]);
});

test.each([
  ['a misspelt key', '# Ours\nacept: {}', /parity.yaml:2: unknown key "acept".\nDid you mean "accept"/],
  ['a misspelt id', 'accept:\n  tool-exeption: Fine.', /parity.yaml:2: .*\nDid you mean "tool-exception"/],
  [
    'a finding without a name',
    'accept: {state-54cb90: Fine.}',
    /not the id of a framework difference.*--update-known/s,
  ],
  ['a missing reason', 'accept:\n  tool-exception:', /parity.yaml:2: "tool-exception" is accepted without a reason/],
  ['a list', 'accept: [tool-exception]', /must be a map, but is a list.\nWrite it as: {2}accept: \{/],
])('%s is refused', (_what, text, message) => {
  expect(() => entriesWith(text)).toThrow(message);
});

test("an entry that pins a bundled finding keeps that finding's harm and workaround", () => {
  const own = 'findings: [{id: tool-exception, title: Ours, status: bug, reason: Seen., versions: [py@1, js@1]}]';
  expect(entriesWith('', { 'known-differences.yaml': own }).filter(({ id }) => id === 'tool-exception')).toMatchObject([
    { title: 'Ours', reason: 'Seen.', harm: 'high', workaround: expect.stringContaining('Catch'), owned: true },
  ]);
});
