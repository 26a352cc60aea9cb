import { expect, test } from 'vitest';
import { casesReaching } from '../../scripts/mutants/case-order.ts';
import { applied, mutantsOf } from '../../scripts/mutants/operators.ts';
import { draw, drawObservable } from '../../scripts/mutants/sample.ts';
import { tryMutant } from '../../scripts/mutants/trial.ts';
import { whyExcluded } from '../../scripts/mutants/why-excluded.ts';

test.each([
  ['if (a === b) {}', ['if (!(a === b)) {}']],
  ['let x = a === b;', ['let x = a !== b;']],
  ['let x = a < b - 1;', ['let x = a <= b - 1;', 'let x = a < b + 1;']],
  ['let x = a && b && c;', ['let x = ((a && b) || (c));', 'let x = ((a) || (b)) && c;']],
  ['let x = { on: true };', ['let x = { ...{} };', 'let x = { on: false };']],
  ['function f() { g(); return 1; }', ['function f() { ; return 1; }']],
  ['function f() { for (;;) { return 1; } }', ['function f() { for (;;) { ; } }']],
  ['let x = "a" + b;', []],
  ['let x = (_a = a.b) != null ? _a : c == null ? void 0 : c.d;', []],
])('the mutants of %s', (code, expected) => {
  expect(mutantsOf('a.js', code).map((mutant) => applied(code, mutant))).toEqual(expected);
});

test('an id gives the line, and tells apart the changes that start at one place', () => {
  expect(mutantsOf('a.js', '\nlet x = a && b && c;').map(({ id }) => id)).toEqual([
    'a.js:2:19:logic',
    'a.js:2:14:logic',
  ]);
});

test.each([
  ['a.js', 'if (slow) { logger.warn({ took }); }', 0],
  ['a.js', 'if (slow) { logger.warn("Slow"); stop(); }', 2],
  ['a.js', 'logger.info(() => { work(); });', 1],
  ['telemetry/a.js', 'work();', 0],
  ['artifacts/gcs_artifact_service.js', 'work();', 0],
])('in %s, %s has %i mutants to draw from', (file, code, count) => {
  expect(mutantsOf(file, code).filter((mutant) => whyExcluded(mutant) === undefined)).toHaveLength(count);
});

test('a sample depends on the seed, and keeps its members when it grows or another mutant is excluded', () => {
  const population = Array.from({ length: 50 }, (_, index) => ({ id: `m${index}` }));
  const sample = draw(population, '1', 10);
  expect(draw(population, '2', 10)).not.toEqual(sample);
  expect(draw(population.toReversed(), '1', 20).slice(0, 10)).toEqual(sample);
  const rest = population.filter((each) => each !== sample[0]);
  expect(draw(rest, '1', 9)).toEqual(sample.slice(1));
});

test('a mutant that is set aside gives its place to the next, and is listed only if it was drawn', () => {
  const population = Array.from({ length: 50 }, (_, index) => ({ id: `m${index}` }));
  const order = draw(population, '1', 50);
  const setAside = new Map([order[1], order[40]].map(({ id }) => [id, 'Equivalent']));
  expect(drawObservable(population, '1', 3, setAside)).toEqual({
    sample: [order[0], order[2], order[3]],
    passedOver: [order[1]],
  });
});

test('only the cases that reach a mutant run, the quick ones first', () => {
  const covering = (id, span, milliseconds) => ({
    id,
    load: { 'a.js': [[90, 99]] },
    run: { 'a.js': [span] },
    milliseconds,
  });
  const coverage = [covering('slow', [0, 9], 500), covering('elsewhere', [10, 19], 1), covering('quick', [0, 9], 5)];
  expect(casesReaching({ file: 'a.js', site: 3 }, coverage)).toEqual(['quick', 'slow']);
  expect(casesReaching({ file: 'a.js', site: 95 }, coverage)).toHaveLength(3);
});

/** A gate that gives each case's verdicts in turn, and `match` after them. */
const gate = (verdicts) => async (id) => verdicts[id]?.shift() ?? 'match';

test.each([
  ['the first catch ends it', { b: ['diverged', 'diverged'] }, {}, { outcome: 'caught', by: 'b', casesRun: 2 }],
  ['a broken case stops the gate', { a: ['broken', 'broken'] }, {}, { outcome: 'stopped', by: 'a' }],
  ['known differences are no catch', { a: ['known', 'known'] }, {}, { outcome: 'survived', casesRun: 3 }],
  ['a failure that the vote does not carry is no catch', { a: ['diverged'] }, {}, { outcome: 'survived' }],
  [
    'a case that also fails without the mutant is no catch',
    { a: ['diverged', 'diverged'] },
    { a: ['diverged'] },
    { outcome: 'survived', unusable: ['a'] },
  ],
])('in a trial, %s', async (_rule, mutated, original, expected) => {
  expect(await tryMutant(['a', 'b', 'c'], gate(mutated), gate(original))).toMatchObject(expected);
});

test('a mutant that no case reaches has no catcher', async () => {
  expect(await tryMutant([], gate({}), gate({}))).toEqual({ outcome: 'unreached', casesRun: 0, unusable: [] });
});
