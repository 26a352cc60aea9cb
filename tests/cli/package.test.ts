import { cpSync, existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith, parity, ROOT, read, suiteWith, verdictsIn, write } from '../support/command.ts';
import { PATIENTLY } from '../support/processes.ts';
import { vitestIn } from '../support/vitest.ts';

const cache = folderWith();

async function installed(spec) {
  const project = folderWith({ 'package.json': '{}' });
  await execa('npm', ['install', '--no-audit', '--no-fund', spec], { cwd: project });
  const env = {
    XDG_CACHE_HOME: cache,
    ADK_PARITY_CACHE: undefined,
    ADK_PARITY_LIVE: undefined,
    GITHUB_STEP_SUMMARY: undefined,
  };
  const command = (args, cwd) =>
    execa(join(project, 'node_modules/.bin/adk-parity'), args, { cwd, env, reject: false });
  return {
    project,
    env,
    command,
    listing: () => readdirSync(join(project, 'node_modules/adk-parity'), { recursive: true }),
  };
}

/** The working tree as a repository, so that the test does not depend on what has been committed. */
async function repository() {
  const folder = folderWith();
  const { stdout } = await execa('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    lines: true,
  });
  for (const name of stdout.filter((each) => existsSync(join(ROOT, each))))
    cpSync(join(ROOT, name), join(folder, name));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Test']])
    await execa('git', args, { cwd: folder });
  return folder;
}

async function compile(project, args) {
  const flags = ['--strict', '--module', 'nodenext', '--moduleResolution', 'nodenext', '--target', 'es2022'];
  for (const skip of ['true', 'false'])
    await execa(join(ROOT, 'node_modules/.bin/tsc'), [...flags, '--skipLibCheck', skip, ...args], { cwd: project });
}

let tarball: ReturnType<typeof installed> | undefined;

function fromTarball() {
  const packed = folderWith();
  tarball ??= execa('npm', ['pack', '--pack-destination', packed], { cwd: ROOT }).then(() =>
    installed(join(packed, readdirSync(packed)[0])),
  );
  return tarball;
}

test('from a tarball, it installs its runtimes into the cache, also after a kill and from two runs at once', {
  tags: 'slow',
}, async () => {
  const { command, listing } = await fromTarball();
  const before = listing();

  const killed = command(['setup'], folderWith());
  await expect
    .poll(() => existsSync(join(cache, 'adk-parity')) && readdirSync(join(cache, 'adk-parity')).length >= 4, PATIENTLY)
    .toBe(true);
  killed.kill('SIGKILL');
  await killed;

  const outs = [folderWith(), folderWith()];
  const filters = ['tools/list-result', 'widgets/mcp-resource', 'ag-ui/approve', 'declared-in-yaml'].flatMap((id) => [
    '--filter',
    id,
  ]);
  const runs = await Promise.all(outs.map((out) => command(['run', '--repeats', '1', ...filters], out)));
  expect(
    runs.map(({ exitCode }) => exitCode),
    runs[0].stderr,
  ).toEqual([0, 0]);
  expect(
    runs
      .map(({ stderr }) => stderr)
      .join()
      .match(/Installing adk-python/g),
  ).toHaveLength(1);
  expect(listing()).toEqual(before);
  expect((await command(['run', '--update-known'], outs[0])).stderr).toContain('would change the installed package');
});

test('from a tarball, a typed program uses the library, and deep imports still resolve', { tags: 'slow' }, async () => {
  const { project, env, listing } = await fromTarball();
  const before = listing();
  write(project, {
    'program.mts': `import { type CaseInput, InputError, openHarness, type RunResult } from 'adk-parity';
      await using harness = await openHarness();
      const testCase: CaseInput = { agent: 'cafe', queries: ['Tea'], model: ['Coming.'] };
      const result: RunResult = await harness.run(testCase);
      // @ts-expect-error
      const refusal = await harness.run({ agent: 'cafe', queries: 'Tea' }).catch((error: unknown) => error);
      console.log(result.verdict, result.findings.length, refusal instanceof InputError);`,
  });
  await compile(project, ['program.mts']);
  expect((await execa(process.execPath, ['program.mjs'], { cwd: project, env })).stdout).toBe('match 0 true');
  expect(listing()).toEqual(before);

  const { resolve } = createRequire(join(project, 'program.mjs'));
  for (const name of ['package.json', 'case.schema.json', 'bin/adk-parity.js'])
    expect(resolve(`adk-parity/${name}`)).toBe(join(project, 'node_modules/adk-parity', name));
});

test('from a tarball, a typed Vitest file runs a suite, and Vitest comes only when it is asked for', {
  tags: 'slow',
}, async () => {
  const { project, env, command, listing } = await fromTarball();
  expect(existsSync(join(project, 'node_modules/vitest'))).toBe(false);
  const { version } = JSON.parse(read(ROOT, 'node_modules/vitest/package.json'));
  await execa('npm', ['install', '--no-audit', '--no-fund', `vitest@${version}`], { cwd: project });
  const before = listing();

  const agents = suiteWith(['cafe'], {});
  const flags = ['--py', join(agents, 'agents/py/cafe'), '--ts', join(agents, 'agents/ts/cafe.ts')];
  expect((await command(['init', 'parity', ...flags], project)).stdout).toContain('Its verdict is: match');
  write(project, {
    'parity/cases/wrong.yaml': 'queries: [Tea]\nmodel: [Coming.]\nexpect: {finalText: Gone.}',
    'parity.test.mts': `import { testSuite } from 'adk-parity/vitest';
      testSuite({ suite: 'parity', repeats: 1 });
      // @ts-expect-error
      export const misuse = () => testSuite({ repeats: 'one' });`,
  });
  await compile(project, ['--noEmit', 'parity.test.mts']);
  const { tests } = await vitestIn(project, { env });
  expect(tests).toEqual({ hello: 'passed', wrong: expect.stringContaining('expected "Gone."') });
  expect(listing()).toEqual(before);
});

test('from a git URL, init, list, check and run work in an empty folder', { tags: 'slow' }, async () => {
  const { command } = await installed(`git+file://${await repository()}`);
  const suite = folderWith();
  expect((await command(['init'], suite)).exitCode).toBe(0);
  expect((await command(['list'], suite)).stdout).toMatch(/^order-tea +run +The agent calls a tool/);
  expect((await command(['check'], suite)).stdout).toContain('1 of 1 compared pairs are twins');
  expect((await command(['run'], suite)).exitCode).toBe(0);
  expect(verdictsIn(suite)).toEqual({ 'order-tea': 'match' });
  expect(await command(['init'], suite)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('already exists'),
  });
});

test('the shipped JSON Schema is the one that the validator generates', async () => {
  const schema = JSON.parse((await parity(['schema'], ROOT)).stdout);
  expect(schema).toEqual(JSON.parse(read(ROOT, 'case.schema.json')));
  expect(schema).toMatchObject({ required: ['queries'], additionalProperties: false });
  expect(JSON.parse((await parity(['schema', 'parity'], ROOT)).stdout)).toEqual(
    JSON.parse(read(ROOT, 'parity.schema.json')),
  );
});
