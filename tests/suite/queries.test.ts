import { expect, test } from 'vitest';
import { readSuite } from '../../harness/suite/suite.ts';
import { folderWith } from '../support/command.ts';

const caseWith = (fields, files = {}) =>
  readSuite(folderWith({ 'cases/a.yaml': `agent: a\n${fields}`, ...files })).cases[0];

test('a file beside the case is sent with its media type', () => {
  const { queries } = caseWith('via: server\nqueries: [{parts: [Look, {file: boat.png}]}]', {
    'cases/boat.png': 'abc',
  });
  expect(queries[0].parts).toEqual([{ text: 'Look' }, { inlineData: { mimeType: 'image/png', data: 'YWJj' } }]);
});

test('a hand-over is no turn', () => {
  expect(caseWith('queries: [A, {handoverFrom: candidate}, B]')).toMatchObject({
    queries: ['A', 'B'],
    handover: { from: 'candidate', after: 1 },
  });
});

test.each([
  ['via: server\nqueries: [{parts: [{file: gone.png}]}]', /there is no file .*gone\.png/],
  ['via: server\nqueries: [A, {handoverFrom: reference}, B]', /cannot be handed over.*store: postgres/s],
  ['queries: [A, {handoverFrom: reference}]', /a turn before it and one after it/],
  ['queries: [A, {handoverFrom: reference}, exit]', /ends at "exit"/],
  ['queries: [A, {handoverFrom: reference}, {text: exit}]', /ends at "exit"/],
  ['store: postgres\nqueries: [A]', /only a server.*via: server/s],
  ['via: a2a\nqueries: [{text: A, stateDelta: {a: 1}}]', /"stateDelta" cannot be sent via a2a/],
  ['via: server\nqueries: [{text: A, user: kim}]', /goes only with "fresh"/],
  ['via: server\nqueries: [{request: /health}]', /a method and a path/],
])('%j is refused', (fields, cause) => {
  expect(caseWith(fields).problem).toMatch(/a\.yaml/);
  expect(caseWith(fields).problem).toMatch(cause);
});
