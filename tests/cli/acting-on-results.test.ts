/** @module-tag slow */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, read, suiteWith, verdictsIn, write } from '../support/command.ts';

test('show prints the transcript, report renders everything again, and --last-failed reruns only what failed', async () => {
  const suite = suiteWith([], { ...pairWithTool('same', {}), ...pairWithTool('other', { js: 'return { n: 2 };' }) });
  expect(await parity(['show', 'other'], suite)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no results yet'),
  });
  await parity(['run', '--repeats', '1'], suite, { env: { GITHUB_STEP_SUMMARY: join(suite, 'summary.md') } });
  expect(read(suite, 'summary.md')).toContain('**Failed: 1 new finding (exit code 1).**');
  expect((await parity(['show', 'other'], suite)).stdout).toMatch(
    /1 ✗ actor: result act \{"n":1\} +│ actor: result act \{"n":2\}/,
  );
  expect((await parity(['show', 'othre'], suite)).stderr).toContain('Did you mean "other"?');

  const names = ['PARITY_REPORT.md', 'PARITY_REPORT.html', 'runs/junit.xml'];
  const before = names.map((name) => read(suite, name));
  for (const name of names) rmSync(join(suite, name));
  expect((await parity(['report'], suite)).exitCode).toBe(0);
  expect(names.map((name) => read(suite, name))).toEqual(before);

  write(suite, pairWithTool('other', {}));
  expect((await parity(['run', '--repeats', '1', '--last-failed'], suite)).exitCode).toBe(0);
  expect(verdictsIn(suite)).toEqual({ other: 'match' });
  expect(await parity(['run', '--last-failed'], suite)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('nothing to rerun'),
  });
});

test('an outvoted difference fails only under --fail-on-flaky', async () => {
  const mark = join(folderWith(), 'ran');
  const once = {
    jsTop: "import { existsSync, writeFileSync } from 'node:fs';",
    js: `const first = !existsSync('${mark}'); writeFileSync('${mark}', ''); return { n: first ? 2 : 1 };`,
  };
  const suite = suiteWith([], pairWithTool('flaky', once));
  expect((await parity(['run', '--jobs', '1'], suite)).exitCode).toBe(0);
  expect(read(suite, 'PARITY_REPORT.md')).toMatch(/lacked a majority.*\| 1\/3 \|/s);
  rmSync(mark);
  expect(await parity(['run', '--jobs', '1', '--fail-on-flaky'], suite)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('1 flaky case'),
  });
  expect(read(suite, 'runs/junit.xml')).toContain('failures="1"');
});
