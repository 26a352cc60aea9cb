import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCases } from '../../harness/suite/read-case.ts';
import { folderWith } from '../support/command.ts';

function rulesOf(written) {
  const suite = folderWith({ 'cases/a.yaml': `agent: a\nqueries: [Hi]\nexpect: ${written}` });
  return readCases(suite, join(suite, 'cases/a.yaml'))[0].expect;
}

test.each([
  ['{texts: [42, 1.50, true]}', { texts: ['42', '1.50', 'true'] }],
  ['{turns: {1: {texts: {$lacks: 42, $count: 2}}}}', { turns: { 1: { texts: { $lacks: '42', $count: 2 } } } }],
  ['{finalText: {$exactly: 42}}', { finalText: { $exactly: '42' } }],
  ['{calls: [{args: {name: 42}}], outputs: [42]}', { calls: [{ args: { name: 42 } }], outputs: [42] }],
])('%s holds text only where nothing else can stand', (written, rules) => {
  expect(rulesOf(written)).toEqual(rules);
});

test.each([
  ['{calls: {$lacks: {nmae: act}}}', /a\.yaml:3: .*unknown key "nmae"/],
  ['{results: [{respnse: {$absent: true}}]}', /Did you mean "response"/],
  ['{turns: {1: {errors: {$all: [{$lacks: {$all: [{mesage: x}]}}]}}}}', /unknown key "mesage"/],
  ['{texts: {$lacks: {Total: 3}}}', /where text belongs/],
])('%s is refused', (written, message) => {
  expect(() => rulesOf(written)).toThrow(message);
});
