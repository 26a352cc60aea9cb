import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KnownEntries } from '../../harness/known/entries.ts';
import { stampOf, stillHolds } from '../../harness/runner/fingerprint.ts';
import { conclude } from '../../harness/verdict/conclude.ts';
import { failedCases } from '../../harness/verdict/results.ts';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, read, resultsIn, suiteWith, verdictsIn, write } from '../support/command.ts';
import { overviewWith, votedCase } from '../support/results.ts';

const run = (suite, ...flags) => parity(['run', '--repeats', '1', ...flags], suite);

test("an edited helper ends a case's earlier result, but not the memory of its failure", { tags: 'slow' }, async () => {
  const { 'cases/bad.yaml': badCase, ...badAgents } = pairWithTool('bad', {
    jsTop: "import { n } from '../../lib/n.ts';",
    js: 'return { n };',
  });
  const suite = suiteWith([], {
    ...pairWithTool('good', {}),
    ...pairWithTool('kept', {}),
    ...badAgents,
    'cases/-bad.yaml': badCase,
    'lib/n.ts': 'export const n = 2;',
  });
  expect((await run(suite)).stdout).toContain('adk-parity run --filter=-bad');
  write(suite, { 'lib/n.ts': 'export const n = 3;' });
  expect((await run(suite, '--filter', 'good')).exitCode).toBe(0);
  expect(resultsIn(suite)).toMatchObject({ earlier: { cases: [{ id: 'kept' }] }, notRun: ['-bad'] });
  expect((await run(suite, '--last-failed')).exitCode).toBe(1);
  expect(verdictsIn(suite)).toEqual({ '-bad': 'diverged' });

  write(suite, { 'lib/n.ts': 'export const n = 1;', 'runs/junit.xml': '<testsuites name="mine"/>' });
  expect((await run(suite, '--filter=-bad')).exitCode).toBe(0);
  expect([...failedCases(resultsIn(suite))]).toEqual([]);
  expect(read(suite, 'runs/junit.xml')).toBe('<testsuites name="mine"/>');
  expect(read(suite, 'runs/adk-parity.junit.xml')).toContain('name="-bad"');
});

test('an interrupted run keeps the failures that it did not reach, or whose pins it did not check', () => {
  const { results: settings } = overviewWith([]);
  const entry = {
    id: 'e',
    owned: true,
    versions: ['py@2.17.1', 'js@2.0.0'],
    pins: [{ case: 'pinned', path: '/x', py: 1 }],
  };
  const results = conclude(
    {
      settings,
      voted: ['passed', 'pinned'].map((id) => votedCase(id, 'plain-chat')),
      earlier: [],
      suiteCases: ['passed', 'pinned', 'cut-off@a2a', 'other'],
      failedEarlier: ['passed', 'pinned', 'cut-off', 'deleted'],
      complete: false,
    },
    new KnownEntries([entry], settings),
  );
  expect(results.failedEarlier).toEqual(['pinned', 'cut-off@a2a']);
});

test.each([
  ['ts/a.ts', false],
  ['ts/prices.json', false],
  ['ts/new.csv', false],
  ['data/deep/rates.csv', false],
  ['ts/other-agent.ts', true],
  ['notes/unrelated.txt', true],
])('after an edit to %s, whether a result holds is %s', (edited, holds) => {
  const folder = folderWith({
    'ts/a.ts': "read(new URL('../data/', import.meta.url))",
    'ts/prices.json': '1',
    'data/deep/rates.csv': '1',
  });
  const testCase = { id: 'a', file: join(folder, 'cases/a.yaml'), agent: { paths: { js: join(folder, 'ts/a.ts') } } };
  const stamp = stampOf(testCase, [testCase.agent.paths.js]);
  write(folder, { [edited]: '2' });
  expect(stillHolds(stamp, testCase)).toBe(holds);
});
