/** @module-tag slow */
import { expect, test } from 'vitest';
import { pairWithTool } from '../support/agents.ts';
import { parity, read, resultsIn, suiteWith } from '../support/command.ts';

const run = (suite, ...flags) => parity(['run', '--repeats', '1', ...flags], suite);
const visiting = (agent) => ({
  [`cases/${agent}.yaml`]: `agent: sub_agent_transfers\nqueries: [Hi]\nmodel: [{transfer: ${agent}}, Hello.]`,
});

test('every format says what no case reached, and only the flag fails on it', async () => {
  const suite = suiteWith(['sub_agent_transfers'], {
    ...visiting('billing'),
    ...pairWithTool('idle', {}),
    'cases/idle.yaml': 'agent: idle\nqueries: [Hi]\nmodel: [Hello.]',
  });
  const { exitCode, stdout } = await run(suite);
  expect(exitCode).toBe(0);
  for (const text of [stdout, read(suite, 'PARITY_REPORT.md'), read(suite, 'PARITY_REPORT.html')])
    expect(text).toMatch(/No case reached 1 agent and 1 tool\.(?! This).*tool act of actor.*agent repairs/s);
  expect(resultsIn(suite).unreached).toMatchObject([
    { pair: { name: 'idle' }, parts: [{ agent: 'actor', tool: 'act' }] },
    { pair: { name: 'sub_agent_transfers' }, parts: [{ agent: 'repairs' }] },
  ]);
  expect(read(suite, 'runs/junit.xml')).not.toContain('<failure');

  expect(await run(suite, '--fail-on-unreached')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('Failed: 1 agent and 1 tool that no case reached'),
  });
  expect(read(suite, 'runs/junit.xml')).toContain('under --fail-on-unreached');
  await parity(['report'], suite);
  expect(read(suite, 'PARITY_REPORT.md')).toContain('1 agent and 1 tool that no case reached');
});

test('a filtered run fails only on a pair that it used, and whose cases all have a result', async () => {
  const suite = suiteWith(['sub_agent_transfers'], {
    ...visiting('billing'),
    ...visiting('repairs'),
    ...pairWithTool('idle', {}),
    'cases/idle.yaml': 'agent: idle\nqueries: [Hi]\nmodel: [Hello.]',
  });
  const only = (filter) => run(suite, '--filter', filter, '--fail-on-unreached');

  const first = await only('billing');
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toContain('This covers only the cases that have a result.');
  expect(first.stdout).toContain('sub_agent_transfers (1 case without a result): agent repairs');

  expect((await only('idle')).exitCode).toBe(1);

  expect((await only('repairs')).exitCode).toBe(0);
  expect(resultsIn(suite).unreached).toMatchObject([{ pair: { name: 'idle' }, earlier: true }]);
});
