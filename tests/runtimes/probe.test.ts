import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveRuntime } from '../../harness/runtimes/resolve.ts';
import { folderWith, ROOT } from '../support/command.ts';

test("an agent's probe is not written again, since another case may be loading it", async () => {
  const runtime = await resolveRuntime('js', () => {});
  const agent = await runtime.prepare(join(ROOT, 'agents/ts/plain_chat.ts'), folderWith());
  utimesSync(runtime.probeFor(agent), 0, 0);
  expect(statSync(runtime.probeFor(agent)).mtimeMs).toBe(0);
});
