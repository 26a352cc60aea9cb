import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findBoundary } from '../../harness/bisect/search.ts';
import { copyAdkJs } from '../../scripts/mutants/scratch-copy.ts';
import { folderWith, parity, ROOT, read, suiteWith, write } from '../support/command.ts';

test.each([
  ['uuuccc', '2', '3', []],
  ['uc', '0', '1', []],
  ['ususcscc', '2', '4', ['3']],
  ['usssc', '0', '4', ['1', '2', '3']],
  ['ussuuuuc', '6', '7', []],
])(
  'among releases that stand as %s, the change lies between %s and %s',
  async (line, lastUnchanged, firstChanged, skipped) => {
    const standings = { u: 'unchanged', c: 'changed', s: 'skipped' };
    const boundary = await findBoundary(Object.keys([...line]), async (release) => standings[line[release]]);
    expect(boundary).toEqual({ lastUnchanged, firstChanged, skipped });
  },
);

/** A copy of adk-js that stands for a release. `code` runs whenever a function tool is called. */
function release(version, code) {
  const project = copyAdkJs(folderWith());
  const adk = join(project, 'node_modules/@google/adk');
  const tool = 'dist/esm/agents/functions.js';
  write(adk, {
    'package.json': JSON.stringify({ ...JSON.parse(read(adk, 'package.json')), version }),
    [tool]: read(adk, tool).replace(/^async function callToolAsync\(.*$/m, (line) => `${line}\n${code}`),
  });
  return project;
}

test('it skips a release that cannot run the case, and names the first that changed it', async () => {
  const suite = suiteWith(['function_tools'], {
    'cases/list.yaml': 'agent: function_tools\nqueries: [List]\nmodel: [{ call: list_items }, Done.]\n',
  });
  const changed = 'return { items: [] };';
  const between = [release('2.0.1', ''), release('2.0.2', changed), release('2.0.3', 'process.exit(3);')];
  const { stdout, stderr, exitCode } = await parity(
    [
      'bisect',
      'list',
      '--good',
      'js',
      '--bad',
      `js@${release('2.1.0', changed)}`,
      '--repeats',
      '1',
      ...between.flatMap((each) => ['--release', each]),
      '--release',
      release('2.0.4', changed),
    ],
    suite,
  );
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toMatch(
    /adk-js 2.0.3: skipped.*adk-js 2.0.1: unchanged\nFirst release that changed it, of those named: adk-js 2.0.2$/s,
  );
});

test.each([
  [['--good', 'py', '--bad', 'js'], 'are not releases of one runtime'],
  [['--good', 'js', '--bad', 'js', '--repeats', '1'], 'behave alike in this case'],
])('%j is refused', async (flags, cause) => {
  const { stderr, exitCode } = await parity(['bisect', 'tools/unknown-tool', ...flags], ROOT);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
