import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RECOGNISERS } from '../../harness/known/recognisers/index.ts';
import { readSuite } from '../../harness/suite/suite.ts';
import { folderWith, parity, ROOT } from '../support/command.ts';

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

test('recognisers and recognised entries correspond', () => {
  const ids = (list) => list.map(({ id }) => id).sort();
  expect(ids(known.filter(({ recognised }) => recognised))).toEqual(ids(RECOGNISERS));
});

test('every bundled agent loads through both real loaders', async () => {
  expect(await parity(['check'], folderWith())).toMatchObject({ exitCode: 0, stderr: '' });
});
