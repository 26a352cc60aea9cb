import { expect, test } from 'vitest';
import { folderWith, parity, resultsIn } from '../support/command.ts';

test.each(['py', 'js'])('%s shows no difference from itself in any bundled case', async (runtime) => {
  const out = folderWith();
  const { exitCode } = await parity(['run', '--repeats', '1', '--reference', runtime, '--candidate', runtime], out);
  const between = resultsIn(out).cases.flatMap(({ id, differences }) =>
    differences
      .filter(({ severity, dimension }) => severity === 'structural' && dimension !== 'expectation')
      .map(({ path }) => `${id} ${path}`),
  );
  expect(between).toEqual([]);
  expect(exitCode).toBe(0);
});
