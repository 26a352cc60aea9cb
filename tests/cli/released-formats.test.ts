import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, parity, ROOT, read, resultsIn } from '../support/command.ts';

/** A suite whose pins, results and run folders were written by commit 1bbeea2. */
function storedSuite() {
  const folder = folderWith();
  cpSync(join(ROOT, 'tests/fixtures/format-1'), folder, { recursive: true });
  return folder;
}

test('results of format 1 are rendered in every format', async () => {
  const suite = storedSuite();
  expect(await parity(['report'], suite)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Passed') });
  for (const name of ['PARITY_REPORT.md', 'PARITY_REPORT.html']) {
    expect(read(suite, name)).toContain('Seen and accepted.');
    expect(read(suite, name)).not.toMatch(/undefined|NaN|reached/);
  }
  expect((await parity(['show', 'throws'], suite)).stdout).toContain('/turns/0/outcome');
});

test('a run folder of format 1 is imported', async () => {
  const flags = ['import', 'runs/cases/tools/list-result/repeat-1/reference', '--agent', 'pantry'];
  expect(await parity(flags, storedSuite())).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('list_items'),
  });
});

test('pins of format 1 still pass, also where a recogniser has since taken their difference over', async () => {
  const suite = storedSuite();
  const pins = read(suite, 'known-differences.yaml');
  expect((await parity(['run', '--repeats', '1'], suite)).exitCode).toBe(0);
  expect(resultsIn(suite).unseen).toEqual([]);
  expect(read(suite, 'known-differences.yaml')).toBe(pins);
});
