import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSession } from '../../harness/files/read-session.ts';
import { readKnownEntries } from '../../harness/suite/read-known.ts';
import { readSuite } from '../../harness/suite/suite.ts';
import { folderWith, parity } from '../support/command.ts';
import { differences, saved } from '../support/sessions.ts';

const fileWith = (content, name = 'file.json') => join(folderWith({ [name]: content }), name);
const caseWith = (content) => {
  const { file: _, agent, ...fields } = readSuite(folderWith({ 'cases/a.yml': content })).cases[0];
  return fields;
};
const session = saved('writes-state');

describe.each([
  ['a BOM', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file with %s', (_form, save) => {
  test('is the same case', () => {
    const text = 'agent: a\nqueries:\n  - |-\n    Grüße\n    aus Köln\n';
    expect(caseWith(save(text))).toEqual({ ...caseWith(text), queries: ['Grüße\naus Köln'] });
  });

  test('is the same session, and the same known differences', () => {
    expect(readSession(fileWith(save(JSON.stringify(session, null, 1)), 'Übung 1/é.json'))).toEqual(session);
    const known = 'findings:\n  - {id: a, title: Café, status: bug, versions: [py@1, js@2], link: }\n';
    expect(readKnownEntries(fileWith(save(known)))).toMatchObject([{ title: 'Café' }]);
  });
});

test('queries and replies stay the text that was typed, and empty values count as left out', () => {
  const typed = ['42', 'no', '2026-01-05', '1.50', '0x1F', 'true', 'null', '007', '12345678901234567890'];
  const found = caseWith(`agent: a\nstate:\nexpect:\nabout:\nqueries: [${typed}]\nmodel: [1.0, {text: false}]`);
  expect(found).toMatchObject({ queries: typed, state: {}, expect: {}, model: [{ text: '1.0' }, { text: 'false' }] });
});

test('a bare list of events and JSON Lines are sessions', () => {
  const lines = session.events.map((event) => JSON.stringify(event));
  for (const text of [`[${lines}]`, `${lines.join('\r\n')}\r\n\r\n`])
    expect(differences(session, readSession(fileWith(text)))).toEqual([]);
});

test('integers beyond 2^53 that differ are not equal, and are shown as they were written', async () => {
  const [a, b] = ['9007199254740993', '9007199254740992'].map((digits) =>
    fileWith(`{"events": [], "state": {"n": ${digits}}}`),
  );
  const { exitCode, stdout } = await parity(['diff', a, b, '--json'], folderWith());
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/"reference": 9007199254740993,\s+"candidate": 9007199254740992/);
  expect(caseWith('agent: a\nqueries: [x]\nstate: {n: 9007199254740993}').state).toEqual(readSession(a).state);
});

test.each([
  ['{\n"events": [\n{"author": "user"}}', 'file.json:3: this is not valid JSON'],
  ['{"author": "user"}\n{"author": \n', 'file.json:2: this line is not an event'],
  ['{"queries": []}', 'file.json:1: this is not a session'],
  ['[1]', 'item 1 of the events is not an event'],
  ['', 'file.json:1: the file is empty'],
  [Buffer.from('[\n"caf\xe9"]', 'latin1'), 'file.json:2: this is not UTF-8 text'],
  [`{"events": [], "state": {"a": ${'['.repeat(5000)}${']'.repeat(5000)}}}`, 'nest more than 200 deep'],
])('session %# is refused with its place and cause', (content, message) => {
  expect(() => readSession(fileWith(content))).toThrow(message);
});

test('files past the limits are refused', () => {
  const huge = fileWith('');
  truncateSync(huge, 300 * 1024 * 1024);
  expect(() => readSession(huge)).toThrow('the limit is 256 MB');
  const laughs = Array.from(
    { length: 9 },
    (_, level) => `  l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`)}]`,
  ).join('\n');
  expect(caseWith(`agent: a\nqueries: [x]\nstate:\n  l0: &l0 [x]\n${laughs}`).problem).toContain(
    'aliases expand more than 1000 times',
  );
  expect(caseWith(`agent: a\nqueries: [x]\nstate: {a: ${'['.repeat(5000)}${']'.repeat(5000)}}`).problem).toContain(
    'nest more than 200 deep',
  );
  expect(caseWith('agent: a\nqueries: [x]\nstate: &loop {a: *loop}').problem).toContain('nest more than 200 deep');
});

test('an unknown flag gets a suggestion', async () => {
  expect(await parity(['run', '--repeat', '1'], folderWith())).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean "--repeats"?'),
  });
});
