// Stores what both pinned runtimes do in each bundled case, for the tests of judging, which start no runtime.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { stringifyJson } from '../harness/core/json-text.ts';
import { plural } from '../harness/core/lists.ts';
import { PACKAGE_ROOT } from '../harness/files/package-root.ts';
import { shownPath } from '../harness/files/paths.ts';
import { writeAtomically } from '../harness/files/write-atomically.ts';
import { bundledCases, pinned, withHarness } from './bundled.ts';

const FOLDER = join(PACKAGE_ROOT, 'tests', 'fixtures', 'observations');

const { filter = [] } = parseArgs({ options: { filter: { type: 'string', multiple: true } } }).values;
const cases = bundledCases.filter(({ id }) => filter.length === 0 || filter.some((part) => id.includes(part)));
if (filter.length === 0) rmSync(FOLDER, { recursive: true, force: true });
await withHarness(pinned, false, (harness) =>
  Promise.all(
    cases.map(async ({ id }) => {
      const { reference, candidate } = await harness.observe(id);
      // A load error names files of the checkout.
      const text = stringifyJson({ py: reference, js: candidate }).replaceAll(PACKAGE_ROOT, '.');
      writeAtomically(join(FOLDER, `${id}.json`), `${text}\n`);
    }),
  ),
);
console.log(`Recorded ${plural(cases.length, 'case')} in ${shownPath(FOLDER)}`);
