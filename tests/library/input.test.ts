// Bad input is refused before any runtime starts.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, judgeObservations, openHarness } from '../../harness/library/index.ts';
import { OpenSuite } from '../../harness/library/open-suite.ts';
import { folderWith, write } from '../support/command.ts';

const TEA = { agent: 'cafe', queries: ['Tea'] };
const folder = folderWith({
  'cases/tea.yaml': 'agent: cafe\nqueries: [Tea]',
  'cases/both.yaml': 'agent: cafe\nvia: [run, a2a]\nqueries: [Tea]',
  'cases/wrong.yaml': 'agent: cafe\nqueries: Tea',
});
const suite = new OpenSuite({ suite: folder, strict: false });
const circular = {};
circular.self = circular;

test.each([
  [{ ...TEA, queries: 'Tea' }, '"queries" must be a list, but is the text "Tea".\nWrite it as:  queries: [Tea]'],
  [
    { ...TEA, id: 'a', model: [{ cal: 'brew' }] },
    'case "a", at "model[0].cal": unknown key "cal".\nDid you mean "call"?',
  ],
  [{ ...TEA, queries: [{ approve: 'brew' }] }, 'at "queries[0]": a replay file carries only text'],
  [{ ...TEA, via: ['run', 'a2a'] }, '"via" lists 2 surfaces'],
  [{ ...TEA, state: { day: new Date() } }, '"state.day" is an instance of Date'],
  [{ ...TEA, state: { share: Number.NaN } }, '"state.share" is NaN'],
  [{ ...TEA, state: circular }, 'at "state": values nest more than 200 deep, or hold themselves'],
  [{ ...TEA, id: 7 }, 'The "id" of a case must be text'],
  [undefined, 'A case must be an object'],
  ['tee', 'Did you mean "tea"?'],
  ['both', 'Name one of: both@run, both@a2a'],
  ['wrong', 'wrong.yaml:2: "queries" must be a list'],
])('a wrong case is refused with its key and the fix (%#)', (given, message) => {
  expect(() => suite.caseOf(given)).toThrow(InputError);
  expect(() => suite.caseOf(given)).toThrow(message);
});

test('a case that is given as data reads as its file does', () => {
  const given = suite.caseOf({ ...TEA, id: 'tea', via: ['run'], about: undefined });
  expect(given).toEqual({ ...suite.caseOf('tea'), file: undefined });
});

test('a case file that was edited is read again', () => {
  const own = folderWith({ 'cases/tea.yaml': 'agent: cafe\nqueries: [Tea]' });
  const opened = new OpenSuite({ suite: own, strict: false });
  opened.caseOf('tea');
  write(own, { 'cases/tea.yaml': 'agent: cafe\nqueries: [Coffee]' });
  expect(opened.caseOf('tea').queries).toEqual(['Coffee']);
});

test.each([
  [{ repeat: 1 }, 'Did you mean "repeats"?'],
  [{ repeats: 0 }, '"repeats" must be at least 1, but is 0.'],
  [{ notify: true }, '"notify" must be a function.'],
  [{ suite: join(folder, 'absent') }, 'there is no such folder'],
  [{ env: { GOOGLE_API_KEY: 'dummy' } }, 'GOOGLE_API_KEY cannot be passed on'],
  [{ reference: 'go', candidate: 'go' }, '"go" is not a runtime'],
  ['.', 'the options must be an object'],
])('a wrong option is refused (%#)', async (options, message) => {
  await expect(openHarness(options)).rejects.toThrow(message);
});

const seen = { runtime: 'py', version: '1.0.0', via: 'run', turns: [], modelCalls: [], peerCalls: [] };
const pair = (changes) => ({ reference: seen, candidate: { ...seen, ...changes } });

test.each([
  [[], 'a list with an item for each repeat'],
  [[seen], 'repeat 1: this is neither a folder nor a pair'],
  [[folder], 'observation.json: cannot be read'],
  [[pair({ runtime: undefined })], 'repeat 1, candidate: this is not an observation: "runtime" is missing'],
  [[pair({}), pair({ version: '2.0.0' })], 'repeat 2: it ran on py@1.0.0 and py@2.0.0'],
  [[pair({ via: 'a2a' })], 'it ran via a2a, but the case says run'],
])('wrong observations are refused (%#)', async (repeats, message) => {
  await expect(judgeObservations(TEA, repeats, { suite: folder })).rejects.toThrow(message);
});
