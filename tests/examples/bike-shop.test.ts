import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openHarness } from '../../harness/library/index.ts';
import { readSuite } from '../../harness/suite/suite.ts';
import { folderWith, parity, ROOT, read, write } from '../support/command.ts';

const suite = folderWith();
cpSync(join(ROOT, 'examples', 'bike-shop'), suite, {
  recursive: true,
  filter: (path) => !/node_modules$|\/runs$/.test(path),
});
const harness = await openHarness({ suite, repeats: 1 });
afterAll(() => harness.close());

test('the faithful port passes, its cases reach everything, and the agents are twins', async () => {
  const { exitCode, stdout } = await parity(['run', '--fail-on-unreached'], suite);
  expect(exitCode, stdout).toBe(0);
  expect(stdout).not.toContain('warning');
  expect((await parity(['check'], suite)).exitCode).toBe(0);
});

const SLIPS = JSON.parse(readFileSync(join(import.meta.dirname, 'slips.json'), 'utf8'));

test.each(SLIPS)(
  '$name is one or two findings that name $place',
  { tags: 'slow' },
  async ({ file, from, to, place }) => {
    const faithful = read(suite, file);
    expect(faithful).toContain(from);
    write(suite, { [file]: faithful.replace(from, () => to) });
    const results = await Promise.all(readSuite(suite).cases.map(({ id }) => harness.run(id))).finally(() =>
      write(suite, { [file]: faithful }),
    );
    const titles = new Map(
      results.flatMap(({ findings }) =>
        findings.filter(({ accepted }) => !accepted).map(({ id, title }) => [id, title]),
      ),
    );
    expect(results.flatMap(({ problem }) => problem ?? [])).toEqual([]);
    expect([...titles.values()].join('\n')).toContain(place);
    expect(titles.size, [...titles.values()].join('\n')).toBeLessThanOrEqual(2);
  },
);
