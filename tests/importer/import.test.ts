/** @module-tag slow */
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importRun } from '../../harness/importer/from-run.ts';
import { importSession } from '../../harness/importer/from-session.ts';
import { caseToYaml } from '../../harness/suite/write-case.ts';
import { folderWith, parity, ROOT, read, write } from '../support/command.ts';
import { differences, saved, sessionFile, structural } from '../support/sessions.ts';

const FROM_SESSIONS = {
  'core/plain-chat': 'plain_chat',
  'transfers/three-levels': 'nested_transfers',
  'confirmations/two-in-two-turns': 'gated_tools',
  'confirmations/two-in-one-turn': 'gated_tools',
  'workflows/parallel-agents': 'parallel_agents',
  'workflows/loop-back': 'loop_back_route',
  'workflows/review-revise-approve': 'review_loop',
  'tools/output-schema-with-tools': 'output_schema_with_tools',
  'core/thought-signature': 'function_tools',
  'patterns/workers-switched-off': 'skipped_workers',
};
const FROM_RUNS = {
  'core/typed-agent-tool': 'agent_tools',
  'core/callbacks-pre-empt-and-edit': 'callback_overrides',
  'streaming/text-in-pieces': 'plain_chat',
  'task-states/peer-completes': 'remote_peer',
};

test("an imported case reproduces its session, from either runtime's session or from a run's folder", async () => {
  const [original, suite] = [folderWith(), folderWith()];
  symlinkSync(join(ROOT, 'agents'), join(suite, 'agents'));
  const agents = { ...FROM_SESSIONS, ...FROM_RUNS };
  await parity(['run', '--repeats', '1', ...Object.keys(agents).flatMap((id) => ['--filter', id])], original);
  const sessionOf = (folder, id, side) => JSON.parse(read(folder, `runs/cases/${id}/repeat-1/${side}/session.json`));
  const imports = Object.keys(agents).flatMap((id) => ['reference', 'candidate'].map((side) => ({ id, side })));
  for (const { id, side } of imports) {
    const { fields } =
      id in FROM_RUNS
        ? importRun(join(original, 'runs/cases', id, 'repeat-1', side))
        : importSession(sessionOf(original, id, side));
    write(suite, { [`cases/${id}-${side}.yaml`]: caseToYaml({ agent: agents[id], ...fields }) });
  }

  expect((await parity(['run', '--repeats', '1'], suite)).stdout).not.toMatch(/warning|\] broken/);
  for (const { id, side } of imports) {
    expect(
      structural(differences(sessionOf(original, id, side), sessionOf(suite, `${id}-${side}`, side))),
      `${id} ${side}`,
    ).toEqual([]);
  }
});

test('import prints the case, and warns of what it could not recover', async () => {
  const { stdout, stderr, exitCode } = await parity(
    ['import', sessionFile('self-loop', 'py'), '--agent', 'self_loop'],
    folderWith(),
  );
  expect([exitCode, stdout]).toEqual([0, 'agent: self_loop\nqueries:\n  - Go']);
  expect(stderr).toContain('The run wrote left, so any initial value is lost');
});

test('a call that looks like an agent tool earns a warning', () => {
  const session = saved('list-result');
  session.events[1].content.parts[0].functionCall.args = { request: 'List them' };
  expect(importSession(session).warnings).toEqual([expect.stringContaining('inner model calls are never saved')]);
});
