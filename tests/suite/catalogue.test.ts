import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CAUSES } from '../../findings/causes.ts';
import { RECOGNISERS } from '../../findings/recognisers.ts';
import { readSuite } from '../../harness/suite/suite.ts';
import { folderWith, parity, ROOT, read, suiteWith } from '../support/command.ts';

const { cases, known } = readSuite(ROOT);

test('every bundled case is valid, says what it shows, and expects something', () => {
  expect(cases.filter((each) => each.problem || !each.about || Object.keys(each.expect).length === 0)).toEqual([]);
});

test('every bundled agent is used', () => {
  const folders = readdirSync(join(ROOT, 'agents/py'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).filter((name) => !cases.some(({ agent }) => agent.name === name))).toEqual([]);
});

test('every known difference has a reason, and pins only cases that exist', () => {
  expect(known.filter(({ reason }) => !reason?.trim())).toEqual([]);
  expect(known.flatMap(({ pins }) => pins).filter((pin) => !cases.some(({ id }) => id === pin.case))).toEqual([]);
});

test('every detector has a finding, and only what no run can attribute has no detector', () => {
  const detected = new Set([...RECOGNISERS, ...CAUSES].map(([id]) => id));
  expect([...detected].filter((id) => !known.some((entry) => entry.id === id))).toEqual([]);
  const attributable = known.filter(({ topics }) => !topics.includes('library'));
  expect(attributable.map(({ id }) => id).filter((id) => !detected.has(id))).toEqual([
    'missing-rewind',
    'missing-yaml-agents',
  ]);
});

test('every finding has a harm and a topic', () => {
  expect(known.filter(({ harm, topics }) => !harm || !topics?.length)).toEqual([]);
});

test('every bundled agent loads through both real loaders', { tags: 'slow' }, async () => {
  expect(await parity(['check'], folderWith())).toMatchObject({ exitCode: 0, stderr: '' });
});

test('each of the 71 catalogued behaviours has a case', () => {
  const rows = JSON.parse(read(ROOT, 'tests/fixtures/catalogued-behaviours.json'));
  expect(Object.values(rows).reduce((sum, count) => sum + count)).toBe(71);
  expect(Object.keys(rows).filter((name) => cases.filter(({ sample }) => sample === name).length < rows[name])).toEqual(
    [],
  );
  expect(cases.filter(({ sample }) => sample && !(sample in rows))).toEqual([]);
});

test('every known difference says where it arises in each runtime', () => {
  expect(known.filter(({ where }) => !where?.py || !where.js)).toEqual([]);
});

test.each([
  ['an instruction', 'sub_agent_transfers', 'Book a repair.', '/repairs/instruction'],
  ['a description', 'sub_agent_transfers', 'Handles invoices.', '/billing/description'],
  ['a tool', 'function_tools', 'open_freezer', '/pantry/tools/open_freezer'],
  ["a workflow node's name", 'parallel_workers', 'grader', '/grader'],
  ["an agent tool's instruction", 'agent_tools', 'Advise the skipper.', '/pilot/instruction'],
])('check reports twins that differ in %s', { tags: 'slow' }, async (_what, agent, text, place) => {
  const file = `agents/ts/${agent}.ts`;
  const suite = suiteWith([agent], {
    'cases/a.yaml': `agent: ${agent}\nqueries: [Hi]`,
    [file]: read(ROOT, file).replace(`'${text}'`, "'other'"),
  });
  expect(await parity(['check'], suite)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(`  ${place}:`) });
});
