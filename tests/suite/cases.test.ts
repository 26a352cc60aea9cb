import { expect, test } from 'vitest';
import { readSuite } from '../../harness/suite/suite.ts';
import { folderWith } from '../support/command.ts';

const readOne = (text, name = 'a.yaml') => readSuite(folderWith({ [`cases/${name}`]: text })).cases[0];

test.each([
  ['agent: a\nqueries: hi', 'a.yaml:2: "queries" must be a list, but is the text "hi".\nWrite it as:  queries: [hi]'],
  ['queries: [hi]', 'a.yaml:1: "agent" is missing.'],
  ['agent: a\nquerys: [hi]', 'a.yaml:2: unknown key "querys".\nDid you mean "queries"?'],
  ['agent: a\nqueries: []', 'a.yaml:2: "queries" must not be empty.'],
  ['agent: a\nqueries: [hi]\nmodel:\n  - ok\n  - {cal: x}', 'a.yaml:5: unknown key "cal".\nDid you mean "call"?'],
  ['agent: a\nqueries: [hi]\nmodel: [{text: a, turn: 2}]', 'a.yaml:3: there is no turn 2'],
  ['agent: a\nqueries: [hi]\nexpect:\n  calls: x', 'a.yaml:4: "expect.calls" must be a list.'],
  ['agent: a\nqueries: [hi]\nexpect: {finalText: {$contain: x}}', 'Did you mean "$contains"?'],
  ['agent: a\nqueries: [hi]\nagent: b', 'a.yaml:3: Map keys must be unique.'],
  ['agent: a\nqueries:\n  - {approve: x}', 'a.yaml:3: a replay file carries only text'],
  ['agent: a\nqueries: [hi]\nvia: sever', 'a.yaml:3: "via" must be one of run, server, a2a, ag-ui'],
  ['agent: a\nqueries: [hi]\nmodel: [{text: a, signature: s, signed: 2}]', 'at least that many parts'],
  ['agent: a\nqueries: [hi]\nmodel: [{text: a, signed: 1}]', 'needs a "signature"'],
  ['agent: a\nqueries: [hi]\nmodel: [{text: a, usage: {promptTokensCount: 1}}]', 'Did you mean "promptTokenCount"?'],
  ['agent: a\nqueries: [hi]\nmcp: [{name: a, description: b, text: c, inputSchema: {type: string}}]', '"type: object"'],
  ['agent: a\nqueries: [hi]\na2aExecutor: new', 'a.yaml:3: only the A2A server has executors'],
  ['agent: a\nqueries: [hi]\npeer: {replies: [{chunks: [a]}]}', 'needs a "state"'],
  ['agent: a\nqueries: [hi]\npeer: {replies: [{text: a, progress: b}]}', 'needs a "state"'],
  ['', 'a.yaml:1: the file must be a map, but is empty.'],
])('%j is refused with the file, the line and the cause', (text, message) => {
  expect(readOne(text).problem).toContain(message);
});

test('a replay file with an agent is a case', () => {
  expect(readOne('{"state": {"a": 1}, "queries": ["hi"], "agent": "x"}', 'b/c.json')).toMatchObject({
    id: 'b/c',
    via: 'run',
    state: { a: 1 },
    model: [],
  });
});

test.each([
  ['via: a2a\na2aExecutor: legacy', { a: undefined }],
  ['via: a2a\na2aExecutor: new', { a: 'new' }],
  ['via: a2a\na2aExecutor: [legacy, new]', { a: undefined, 'a@new-executor': 'new' }],
  [
    'via: [server, a2a]\na2aExecutor: [legacy, new]',
    { 'a@server': undefined, 'a@a2a': undefined, 'a@a2a@new-executor': 'new' },
  ],
])('%j gives a case for each executor, and the legacy one keeps its id', (keys, executors) => {
  const { cases } = readSuite(folderWith({ 'cases/a.yaml': `agent: a\nqueries: [hi]\n${keys}` }));
  expect(Object.fromEntries(cases.map(({ id, a2aExecutor }) => [id, a2aExecutor]))).toStrictEqual(executors);
});
