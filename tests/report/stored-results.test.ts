import { expect, test } from 'vitest';
import { writeReports } from '../../harness/report/index.ts';
import { renderJunit } from '../../harness/report/junit.ts';
import { overviewOf } from '../../harness/report/overview.ts';
import { renderSummary } from '../../harness/report/terminal.ts';
import { Store } from '../../harness/runner/store.ts';
import { folderWith } from '../support/command.ts';
import { hostileCase, overviewWith } from '../support/results.ts';

function* keyPaths(value, path = []) {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) return yield* keyPaths(value[0], [...path, 0]);
  for (const key of Object.keys(value)) {
    yield [...path, key];
    yield* keyPaths(value[key], [...path, key]);
  }
}

test('results that lack any one key are rendered, or refused by its name', () => {
  const whole = JSON.stringify(overviewWith([hostileCase()]).results);
  const store = new Store(folderWith());
  const refused = [];
  for (const path of keyPaths(JSON.parse(whole))) {
    const results = JSON.parse(whole);
    delete path.slice(0, -1).reduce((value, key) => value[key], results)[path.at(-1)];
    store.writeResults(results);
    try {
      const overview = overviewOf(store.readResults());
      writeReports(overview, store.out);
      renderSummary(overview);
    } catch (error) {
      expect.soft(error.name, `${path.join('.')}: ${error.message}`).toBe('InputError');
      refused.push(error.message);
    }
  }
  expect(refused).toContainEqual(expect.stringContaining('results.json: "cases.0.warnings" is missing'));
});

test('junit.xml stays small, keeps every case, and counts skipped tests only on suites', () => {
  const broken = { ...hostileCase(), differences: [], problem: { verdict: 'broken', cause: 'x'.repeat(100_000) } };
  const xml = renderJunit(overviewWith(Array.from({ length: 200 }, (_, index) => ({ ...broken, id: `c${index}` }))));
  expect(xml.length).toBeLessThan(1_100_000);
  expect(xml.match(/The rest does not fit/g)).toHaveLength(200);
  expect(xml).toMatch(
    /<testsuites name="adk-parity" tests="200" failures="0" errors="200">\s*<testsuite [^>]*skipped="0"/,
  );
});
