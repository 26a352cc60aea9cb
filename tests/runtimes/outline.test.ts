import { afterAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';
import { openHarness } from '../../harness/library/index.ts';

// With one job, the same warm worker reads both outlines.
const harness = await openHarness({ suite: PACKAGE_ROOT, jobs: 1 });
afterAll(() => harness.close());

test("an agent's outline is read anew under each case's variables", async () => {
  const toolsIn = async (id) => Object.keys((await harness.observe(id)).candidate.outline.members.diarist.tools);
  expect(await toolsIn('memory/loaded')).toEqual(['load_memory']);
  expect(await toolsIn('memory/best-first')).toEqual(['recall']);
});
