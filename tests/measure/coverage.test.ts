import { expect, test } from 'vitest';
import { functionsIn, routesIn } from '../../scripts/coverage/functions.ts';
import { reaches, spansThatRan, united } from '../../scripts/coverage/spans.ts';
import { exclusionOf } from '../../scripts/measure/exclusions.ts';

test('the innermost of the nested ranges says whether a place ran', () => {
  const ranges = [
    { startOffset: 4, endOffset: 6, count: 2 },
    { startOffset: 0, endOffset: 10, count: 1 },
    { startOffset: 2, endOffset: 8, count: 0 },
  ];
  expect(spansThatRan(ranges)).toEqual([
    [0, 2],
    [4, 6],
    [8, 10],
  ]);
});

test('what any run reached is reached, up to the end of a span and in its own file', () => {
  const reached = united([{ a: [[0, 9]] }, { a: [[2, 4]], b: [[9, 10]] }]);
  expect([8, 9].map((offset) => reaches(reached, 'a', offset))).toEqual([true, false]);
  expect(['b', 'c'].map((file) => reaches(reached, file, 9))).toEqual([true, false]);
});

test("functions are named after what holds them, and the compiler's own are left out", () => {
  const code = [
    'var __name = (target, value) => target;',
    'const _Shop = class _Shop {',
    '  sell(items) { return items.map((item) => item.price); }',
    '};',
    'const open = __name(() => {}, "open");',
  ].join('\n');
  expect(functionsIn(code).map(({ line, names }) => `${line} ${names.join('.')}`)).toEqual([
    '3 Shop.sell',
    '3 Shop.sell.(callback)',
    '5 open',
  ]);
});

test('only the routes for sessions, artifacts and runs count', () => {
  const paths = ['/run', '/list-apps', '/a/sessions/:id/artifacts', '/a/sessions/:id/graph'];
  const code = paths.map((path) => `app.get("${path}", () => {});`).join('\n');
  expect(routesIn(code).map(({ request }) => request)).toEqual(['GET /run', 'GET /a/sessions/:id/artifacts']);
});

test.each([
  ['cloud/', 'cloud/client.js', true],
  ['cloud', 'cloud_free.js', false],
  ['shop.js#sell', 'shop.js', true],
  ['shop.js#buy', 'shop.js', false],
  ['shop.js#sell', 'stall.js', false],
  ['#Shop', 'stall.js', true],
])('whether %s excludes Shop.sell in %s', (part, file, excluded) => {
  expect(exclusionOf([{ reason: 'Why', parts: [part] }], file, ['Shop', 'sell']) !== undefined).toBe(excluded);
});
