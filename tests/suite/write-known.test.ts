import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readKnownEntries } from '../../harness/suite/read-known.ts';
import { writeKnownRevision } from '../../harness/suite/write-known.ts';
import { folderWith, read } from '../support/command.ts';

const WRITTEN = `# Above all
findings:
  # Above the entry
  - id: totals # Beside the id
    title: Totals differ
    status: bug
    reason: Rounding.
    versions: [py@2.17.1, js@2.0.0]
    pins:
      # Above the first pin
      - { case: a, path: /x, py: 1, js: 30 } # Beside a pin
      # Above the second pin
      - case: b
        path: /y
        py: 12345678901234567890
        js: 30 # Beside a value
      - {case: 7, path: /z, py: 'quoted'} # Untouched
# Below all
`;

test('new values change nothing else, also through a link to a private file', () => {
  const folder = folderWith({ 'shared/known.yaml': WRITTEN });
  const [file, link] = [join(folder, 'shared/known.yaml'), join(folder, 'known-differences.yaml')];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  const pins = readKnownEntries(link)[0].pins.map((pin) => (pin.js ? { ...pin, js: 31 } : pin));
  writeKnownRevision(link, { pins: new Map([['totals', pins]]), removed: [], added: [] });
  expect(read(folder, 'shared/known.yaml')).toBe(WRITTEN.replaceAll('js: 30', 'js: 31'));
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
});
