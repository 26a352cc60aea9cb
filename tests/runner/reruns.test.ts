import { expect, test } from 'vitest';
import { KnownEntries } from '../../harness/known/entries.ts';
import { runsToJudge } from '../../harness/runner/reruns.ts';
import { replacing } from '../support/faults.ts';
import { BUNDLED_ENTRIES, PINNED, recorded, votedRuns } from '../support/recorded.ts';

const ID = 'mcp/over-http';
const known = new KnownEntries(BUNDLED_ENTRIES, PINNED);
const runsFor = (runs, entries) => runsToJudge({ voted: votedRuns(ID, runs), varies: false }, 3, entries);

test('a value that differs gets further runs, unless it is pinned', () => {
  expect(runsFor(recorded(ID))).toBe(6);
  expect(runsFor(recorded(ID), known)).toBeLessThanOrEqual(3);
});

test('a value that is no longer the pinned one gets further runs', () => {
  const { py, js } = recorded(ID);
  expect(runsFor({ py, js: replacing('"idle":', '"ticket":"k3f9","idle":')(js) }, known)).toBe(6);
});
