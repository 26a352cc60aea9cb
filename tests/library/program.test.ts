// What the library does to the program that uses it shows only in a process of its own.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith, ROOT, suiteWith } from '../support/command.ts';
import { PATIENTLY, processesUsing } from '../support/processes.ts';

async function program(code) {
  const [suite, temporary] = [suiteWith(['cafe'], {}), folderWith()];
  const listing = () => readdirSync(suite, { recursive: true });
  const before = listing();
  const source = `import { readdirSync } from 'node:fs';
    import { setTimeout as sleep } from 'node:timers/promises';
    import { openHarness } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
    const tea = { agent: 'cafe', queries: ['Tea'], model: ['Coming.'] };
    ${code}`;
  const { stdout, stderr, exitCode } = await execa(process.execPath, ['--input-type=module', '-e', source], {
    cwd: suite,
    env: { TMPDIR: temporary },
    timeout: PATIENTLY.timeout,
    reject: false,
  });
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
  expect(listing()).toEqual(before);
  await expect.poll(() => [...processesUsing(temporary), ...readdirSync(temporary)], PATIENTLY).toEqual([]);
  return JSON.parse(stdout);
}

test('runs leave nothing behind, and a program ends even without close', async () => {
  const seen = await program(`
    const harness = await openHarness({ repeats: 1 });
    const runFoldersLeft = () => {
      try {
        return readdirSync(process.env.TMPDIR)
          .flatMap((scratch) => readdirSync(process.env.TMPDIR + '/' + scratch).map((name) => scratch + '/' + name))
          .filter((folder) => readdirSync(process.env.TMPDIR + '/' + folder).some((name) => /^(work|replay.json)$/.test(name))).length;
      } catch {
        return 1;
      }
    };
    const { verdict } = await harness.run(tea);
    const { problem } = await harness.run({ ...tea, model: [] });
    for (let tries = 0; tries < 300 && runFoldersLeft() > 0; tries++) await sleep(100);
    const handlers = ['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap((signal) => process.listeners(signal)).length;
    console.log(JSON.stringify({ verdict, cause: problem.cause, left: runFoldersLeft(), handlers, exitCode: process.exitCode }));`);
  expect(seen).toEqual({ verdict: 'match', cause: expect.stringContaining('the option "out"'), left: 0, handlers: 0 });
});

test('a signal stops the run under way and later ones, with its reason', async () => {
  const seen = await program(`
    const controller = new AbortController();
    const harness = await openHarness({ reference: 'js', signal: controller.signal, timeout: 3600 });
    await harness.run(tea);
    const slow = harness.run({ ...tea, model: [{ text: 'Late.', delay: 3000 }] });
    await sleep(500);
    controller.abort(new RangeError('Enough.'));
    const outcomes = await Promise.allSettled([slow, harness.run(tea)]);
    await harness.close();
    console.log(JSON.stringify(outcomes.map(({ reason }) => reason?.message)));`);
  expect(seen).toEqual(['Enough.', 'Enough.']);
});
