import { expect, test } from 'vitest';
import { folderWith, parity } from '../support/command.ts';
import { votedRuns } from '../support/recorded.ts';
import { overviewWith, votedCase } from '../support/results.ts';

const stating = (id, state) => votedCase(id, 'plain-chat', ({ session }) => Object.assign(session.state, state));

async function since(before, now) {
  const text = (cases) =>
    JSON.stringify(overviewWith(cases, { command: 'adk-parity run --suite /home/ana/suite' }).results);
  const folder = folderWith({ 'old.json': text(before), 'runs/results.json': text(now) });
  return parity(['report', '--since', 'old.json'], folder);
}

test('it lists new, changed and fixed findings, and leaves out those that stayed', async () => {
  const stays = votedCase('lists/a', 'list-result');
  const { stdout, exitCode } = await since(
    [stays, stating('a', { kept: 1 }), stating('b', { mended: 1 }), stating('c', {})],
    [stays, stating('a', { kept: 2 }), stating('b', {}), stating('c', { fresh: 1 })],
  );
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /^### Parity: 1 new, 1 changed, 1 fixed.*New\W+.*`fresh`.*fails the run, in `c`.*Changed.*`kept`.*other values in `a`.*Fixed.*`mended`/s,
  );
  expect(stdout).not.toContain('list-result-key');
});

test('a finding whose case broke or did not run is not called fixed, and no local path is printed', async () => {
  const broken = {
    ...stating('b', {}),
    problem: { verdict: 'broken', cause: '/home/ana/suite/agent.py does not load.' },
  };
  const { stdout } = await since(
    [votedRuns('tools/throws'), stating('b', { lost: 1 })],
    [broken, stating('c', { '/home/ana/file': '/home/ana/value' })],
  );
  expect(stdout).toMatch(/1 new, 0 changed, 0 fixed.*Could not be judged: `b`.*2 earlier findings/s);
  expect(stdout).not.toContain('ana');
});

test('a file that holds no results is named', async () => {
  const { stderr, exitCode } = await parity(['report', '--since', 'old.json'], folderWith({ 'old.json': '{}' }));
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('old.json: these are not results of adk-parity')]);
});

test('results of other runtimes are refused, since all their findings would pass for fixed', async () => {
  const { results } = overviewWith([votedRuns('tools/throws')]);
  const upgrade = { ...results, candidate: results.reference, findings: [] };
  const folder = folderWith({ 'old.json': JSON.stringify(results), 'runs/results.json': JSON.stringify(upgrade) });
  const { stderr, exitCode } = await parity(['report', '--since', 'old.json'], folder);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('cannot be compared')]);
});
