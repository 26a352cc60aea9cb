// Forms of known causes that `explore` met outside the bundled cases. Each fixture is a case with two pinned runs of it.

import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseJson } from '../../harness/core/json-text.ts';
import * as faults from '../support/faults.ts';
import { judged, newPaths } from '../support/recorded.ts';

const fixture = (file) => readFileSync(new URL(`../fixtures/explored/${file}`, import.meta.url));
const stored = (name) => parseJson(brotliDecompressSync(fixture(`${name}.json.br`)).toString());
const FORMS = parse(fixture('forms.yaml').toString());
// In the recording of a race, both sides are one runtime.
const runtimesOf = ({ py, js }) => ({
  reference: { runtime: py.runtime, version: py.version },
  candidate: { runtime: js.runtime, version: js.version },
});
const SPOILERS = new Map(Object.entries(faults));

test.each(FORMS)('$name shows nothing new', ({ name, finding }) => {
  const { case: testCase, ...runs } = stored(name);
  const result = judged(name, runs, testCase, runtimesOf(runs));
  expect(result.problem).toBeUndefined();
  expect(result.findings.map(({ id }) => id)).toEqual(expect.arrayContaining(finding ? [finding] : []));
  expect(newPaths(result)).toEqual([]);
});

test.each(FORMS)('in $name, a fault at $at is still reported', ({ name, side, spoil, from, to, at }) => {
  const { case: testCase, ...runs } = stored(name);
  const spoilt = { ...runs, [side]: SPOILERS.get(spoil)(from, to)(runs[side]) };
  expect(newPaths(judged(name, spoilt, testCase, runtimesOf(runs)))).toContain(at);
});
