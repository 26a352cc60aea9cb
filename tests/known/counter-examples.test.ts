import { expect, test } from 'vitest';
import { KnownEntries } from '../../harness/known/entries.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';
import { judge } from '../../harness/verdict/findings.ts';
import { askingAgain, changing } from '../support/faults.ts';
import { BUNDLED_CASES, BUNDLED_ENTRIES, judged, newPaths, PINNED, recorded, votedRuns } from '../support/recorded.ts';
import { runDifferences, structural } from '../support/sessions.ts';

const ROWS = [];
for (const { id, topics } of borrowedEntries()) {
  const { counterExamples } = await import(`../../findings/${id}/counter-examples.ts`);
  ROWS.push(...counterExamples.map((example) => ({ id, onlyPinned: topics.includes('library'), ...example })));
}

test('every finding has a counter-example', () => {
  expect([...new Set(ROWS.map(({ id }) => id))]).toEqual(borrowedEntries().map(({ id }) => id));
});

test.each(ROWS.filter(({ onlyPinned }) => !onlyPinned))(
  '$id does not explain a fault at $at of $case',
  ({ case: id, py, js, expect: rules = {}, at }) => {
    const pair = recorded(id);
    expect(newPaths(judged(id, pair, { expect: {} }))).not.toContain(at);
    const spoilt = { py: py?.(pair.py, pair) ?? pair.py, js: js?.(pair.js, pair) ?? pair.js };
    expect(newPaths(judged(id, spoilt, { expect: rules }))).toContain(at);
  },
);

// These findings have no detector, so what must not excuse the fault is their pins.
test.each(ROWS.filter(({ onlyPinned }) => onlyPinned))(
  'the pins of $id do not cover a fault at $at',
  ({ case: id, py, js, at }) => {
    const pair = recorded(id);
    const unaccepted = (runs) =>
      judge([votedRuns(id, runs)], new KnownEntries(BUNDLED_ENTRIES, PINNED), false)
        .cases[0].differences.filter(({ accepted, severity }) => !accepted && severity !== 'cosmetic')
        .map(({ path }) => path);
    expect(unaccepted(pair)).toEqual([]);
    expect(unaccepted({ py: py?.(pair.py, pair) ?? pair.py, js: js?.(pair.js, pair) ?? pair.js })).toContain(at);
  },
);

test('an extra request after an interim result, which both runtimes show the model, is not the known one', () => {
  const { py, js } = recorded('tools/long-running-interim-result');
  expect(newPaths(judged('tools/long-running-interim-result', { py, js: askingAgain(js) }))).toEqual([
    expect.stringMatching(/requests\/\d$/),
  ]);
});

test.each(BUNDLED_CASES.map(({ id }) => id))('once both runtimes behave alike in %s, nothing is recognised', (id) => {
  // A difference elsewhere keeps the detectors at work.
  const marked = changing((run) => Object.assign(run.session.state, { mark: 1 }));
  const runs = Object.values(recorded(id)).filter(({ session }) => session);
  const paths = runs.map((run) => structural(runDifferences(run, marked(run), true)).map(({ path }) => path));
  expect(paths).toEqual(runs.map(() => ['/state/mark']));
});
