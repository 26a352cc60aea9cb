import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Harness, openHarness } from '../../harness/library/index.ts';
import { folderWith, ROOT, read, write } from '../support/command.ts';

// The bundled agents announce a gap through a helper. A user's port leaves the feature out, or reaches for it in vain.
const LEFT_OUT = `export const feature = (owner, name) =>
  owner[name] ?? (/^[A-Z]|^render/.test(name) ? (name.endsWith('Plugin') ? Idle : function () {}) : undefined);
import { BasePlugin } from '@google/adk';
class Idle extends BasePlugin { constructor() { super('idle'); } }`;

const GAPS = [
  ['missing-app-compaction', 'core/app-with-compaction'],
  ['missing-grounding-propagation', 'tools/grounding-passed-up'],
  ['missing-log-probabilities', 'core/log-probabilities'],
  ['missing-multimodal-results-plugin', 'multimodal/media-from-a-tool'],
  ['missing-planners', 'patterns/planner'],
  ['missing-reflect-and-retry-plugin', 'plugins/retry-after-failure'],
  ['missing-search-wrapping', 'tools/search-beside-function'],
  ['missing-single-turn-sub-agents', 'transfers/single-turn-sub-agent'],
  ['missing-static-instruction', 'context/static-instruction'],
  ['missing-task-sub-agents', 'transfers/task-sub-agent'],
  ['missing-widgets', 'widgets/call-order'],
];

let harness: Harness;
beforeAll(async () => {
  const suite = folderWith();
  const filter = (path) => !path.endsWith('node_modules');
  for (const name of ['agents', 'cases']) cpSync(join(ROOT, name), join(suite, name), { recursive: true, filter });
  const fixed = read(suite, 'agents/ts/static_instruction.ts').replace(
    "'It is",
    "'Apply the rules of chess.\\n\\nIt is",
  );
  write(suite, { 'agents/ts/support/feature.ts': LEFT_OUT, 'agents/ts/static_instruction.ts': fixed });
  harness = await openHarness({ suite, repeats: 1 });
});
afterAll(() => harness.close());

test.each(GAPS)('%s is named when the port of %s leaves the feature out', async (gap, id) => {
  const { findings, differences } = await harness.run(id);
  expect(differences.filter(({ missingFeature }) => missingFeature)).toEqual([]);
  expect(findings.map((each) => each.id)).toContain(gap);
  expect(findings.filter(({ status }) => status === 'new').map(({ title }) => title)).toEqual([]);
});
