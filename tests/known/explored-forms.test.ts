// Forms of known causes that `explore` met outside the bundled cases. Each fixture is a case with two pinned runs of it.

import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as faults from '../support/faults.ts';
import { exploredFile, exploredForm } from '../support/forms.ts';
import { newPaths } from '../support/recorded.ts';

const FORMS = parse(exploredFile('forms.yaml').toString());
const SPOILERS = new Map(Object.entries(faults));

test.each(FORMS)('$name shows nothing new', ({ name, finding }) => {
  const result = exploredForm(name).result();
  expect(result.problem).toBeUndefined();
  expect(result.findings.map(({ id }) => id)).toEqual(expect.arrayContaining(finding ? [finding] : []));
  expect(newPaths(result)).toEqual([]);
});

test.each(FORMS)('in $name, a fault at $at is still reported', ({ name, side, spoil, from, to, at }) => {
  expect(exploredForm(name).newPaths({ [side]: SPOILERS.get(spoil)(from, to) })).toContain(at);
});
