import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sitePackagesOf } from '../../harness/runtimes/py/dependencies.ts';
import { resolveRuntime } from '../../harness/runtimes/resolve.ts';
import { borrowedEntries } from '../../harness/suite/bundled-findings.ts';

const entries = borrowedEntries();

test('a bundled finding is called a bug or intended only with evidence', () => {
  const judged = entries.filter(({ status }) => status === 'bug' || status === 'intended');
  expect(judged.length).toBeGreaterThan(100);
  expect(judged.filter(({ basis }) => !basis?.trim()).map(({ id }) => id)).toEqual([]);
});

test('each place at which a bundled finding arises is a file of the pinned runtime', async () => {
  const [py, js] = await Promise.all(['py', 'js'].map((spec) => resolveRuntime(spec, () => {})));
  const roots = {
    py: sitePackagesOf(py.installation).flatMap((folder) => [join(folder, 'google/adk'), folder]),
    js: ['adk/dist/esm', 'adk-devtools/dist/esm', ''].map((folder) =>
      join(js.installation, 'node_modules/@google', folder),
    ),
  };
  const missing = entries.flatMap(({ id, where = {} }) =>
    Object.entries(where)
      .filter(
        ([language, place]) =>
          !roots[place.endsWith('through the relay') ? 'py' : language].some((root) =>
            existsSync(join(root, place.split(',')[0])),
          ),
      )
      .map(([, place]) => `${id}: ${place}`),
  );
  expect(missing).toEqual([]);
});
