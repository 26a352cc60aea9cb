import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, read, resultsIn, suiteWith, verdictsIn } from '../support/command.ts';
import { listeningAddresses, PATIENTLY, processesUsing } from '../support/processes.ts';

const STUCK = {
  py: 'import asyncio; await asyncio.sleep(600)',
  js: 'await new Promise(() => {});',
  fields: 'via: server',
};

test.each(['SIGINT', 'SIGKILL'])(
  'while a run goes on a second is refused, and after %s the finished cases can be reported',
  async (signal) => {
    const temporary = folderWith();
    const suite = suiteWith([], { ...pairWithTool('done', {}), ...pairWithTool('stuck', STUCK) });
    const child = parity(['run', '--repeats', '1', '--timeout', '300'], suite, { env: { TMPDIR: temporary } });
    await expect.poll(() => existsSync(join(suite, 'runs/results.json')), PATIENTLY).toBe(true);
    expect(await parity(['run'], suite)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('another run') });
    if (existsSync('/proc')) {
      await expect
        .poll(() => listeningAddresses(processesUsing(temporary)), PATIENTLY)
        .toEqual(['127.0.0.1', '127.0.0.1', '127.0.0.1']);
    }
    child.kill(signal);
    await child;

    expect(resultsIn(suite)).toMatchObject({
      complete: false,
      cases: [{ id: 'done', verdict: 'match' }],
      notRun: ['stuck'],
    });
    expect((await parity(['report'], suite)).exitCode).toBe(0);
    expect(read(suite, 'PARITY_REPORT.md')).toContain('The run did not finish');
    expect((await parity(['run', '--repeats', '1', '--filter', 'done'], suite)).exitCode).toBe(0);
  },
);

test.skipIf(!existsSync('/dev/full'))(
  'a full disk ends the run with a clear message, and the last results stay whole',
  { tags: 'slow' },
  async () => {
    const suite = suiteWith([], pairWithTool('a', {}));
    await parity(['run', '--repeats', '1'], suite);
    const before = read(suite, 'runs/results.json');
    const child = parity(['run', '--repeats', '1'], suite);
    // The results are drafted under this name, and every write to this device fails as on a full disk.
    symlinkSync('/dev/full', join(suite, `runs/results.json.${child.pid}.tmp`));
    expect(await child).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/^runs\/results\.json: cannot be written \(ENOSPC/),
    });
    expect(read(suite, 'runs/results.json')).toBe(before);
  },
);

test('files that the harness did not write are kept', async () => {
  const foreign = ['runs/notes.txt', 'runs/cases/a/repeat-1/reference/notes.txt', 'runs/cases/a/repeat-7/notes.txt'];
  const suite = suiteWith([], {
    ...pairWithTool('a', {}),
    ...Object.fromEntries([...foreign, 'runs/results.json'].map((name) => [name, 'mine'])),
  });
  expect((await parity(['run', '--repeats', '1'], suite)).exitCode).toBe(0);
  const setAside = readdirSync(join(suite, 'runs')).find((name) => name.startsWith('results.unreadable'));
  for (const name of [...foreign, `runs/${setAside}`]) expect(read(suite, name)).toBe('mine');
});

test('an agent that prints, asks or nests without end is stopped, and the others go on', async () => {
  const asks =
    'for (;;) await (await fetch(process.env.GOOGLE_GEMINI_BASE_URL + "/models/m:generateContent", { method: "POST" })).text();';
  const suite = suiteWith([], {
    ...pairWithTool('prints', { py: 'while True: print("x" * 9999)' }),
    ...pairWithTool('asks', { js: asks }),
    ...pairWithTool('nests', { js: 'let n = {}; for (let i = 0; i < 300; i++) n = { n }; return n;' }),
    ...pairWithTool('fine', {}),
  });
  const { stderr } = await parity(['run', '--repeats', '1'], suite);
  expect(verdictsIn(suite)).toEqual({ prints: 'broken', asks: 'broken', nests: 'broken', fine: 'match' });
  for (const cause of ['printed more than 16 MB', 'called the model more than 1000 times', 'nest more than 200 deep'])
    expect(stderr).toContain(cause);
});
