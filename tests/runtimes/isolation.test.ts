import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pairWithTool } from '../support/agents.ts';
import { folderWith, parity, resultsIn, suiteWith } from '../support/command.ts';
import { PATIENTLY, processesUsing } from '../support/processes.ts';

const outcomes = (suite) =>
  Object.fromEntries(
    resultsIn(suite).cases.map(({ id, verdict, differences, outvoted }) => [
      id,
      [
        verdict,
        ...[...differences, ...outvoted]
          .filter(({ severity }) => severity === 'structural')
          .map(({ reference, candidate }) => `${reference}/${candidate}`),
      ].join(' '),
    ]),
  );

test('nothing that a run changes reaches the next', async () => {
  const counter = (place) => `${place} = (${place} ?? 0) + 1; return { n: Number(${place}) };`;
  const agents = {
    module: {
      pyTop: 'calls = []',
      py: 'calls.append(1); return {"n": len(calls)}',
      jsTop: 'let n = 0;',
      js: 'return { n: ++n };',
    },
    imported: {
      pyTop: 'from . import helper',
      py: 'helper.n += 1; return {"n": helper.n}',
      jsTop: "import { next } from './counting.ts';",
      js: 'return { n: next() };',
    },
    environment: {
      pyTop: 'import os',
      py: 'os.environ["N"] = os.environ.get("N", "") + "x"; return {"n": len(os.environ["N"])}',
      js: counter('process.env.N'),
    },
    global: { js: counter('globalThis.n') },
    prototype: { js: counter('Array.prototype.n') },
    runtime_class: { js: counter('LlmAgent.n') },
    logger: {
      jsTop: "import { getLogger, setLogger } from '@google/adk';",
      js: 'const n = (getLogger().n ?? 0) + 1; setLogger(Object.assign(Object.create(getLogger()), { n })); return { n };',
    },
    timeout: {
      js: `AbortSignal.timeout(300).onabort = () => { process.env.LATE = '1'; };
const waited = AbortSignal.timeout(1);
await new Promise((resolve) => setTimeout(resolve, 200));
return { n: process.env.LATE || waited.reason?.name !== 'TimeoutError' ? 2 : 1 };`,
    },
    timer: { js: "setInterval(() => { process.env.TICK = '1'; }, 1).unref(); return { n: process.env.TICK ? 2 : 1 };" },
    listener: { js: "process.on('SIGUSR2', () => {}); return { n: process.listenerCount('SIGUSR2') };" },
  };
  const suite = suiteWith([], {
    ...Object.assign(
      {},
      ...Object.entries(agents).map(([name, code]) =>
        pairWithTool(name, { ...code, fields: 'expect: {results: [{response: {n: 1}}]}' }),
      ),
    ),
    'agents/py/imported/helper.py': 'n = 0',
    'agents/ts/counting.ts': 'let n = 0; export const next = () => ++n;',
  });
  await parity(['run', '--repeats', '2', '--jobs', '1'], suite);
  expect(outcomes(suite)).toEqual(Object.fromEntries(Object.keys(agents).map((name) => [name, 'match'])));
});

test.each([[[]], [['--cold']]])(
  'hostile agents get the same verdicts with %j, and the other cases go on',
  { tags: 'slow' },
  async (flags) => {
    const suite = suiteWith([], {
      ...pairWithTool('js_exits', { js: 'process.exit(3);' }),
      ...pairWithTool('js_loops', { js: 'for (;;);' }),
      ...pairWithTool('js_never_settles', { js: 'await new Promise(() => {});' }),
      ...pairWithTool('js_stray_timer', {
        js: "setTimeout(() => { throw new Error('late'); }, 500); return { n: 1 };",
      }),
      ...pairWithTool('py_exits', { py: 'import os; os._exit(3)' }),
      ...pairWithTool('py_loops', { py: 'while True: pass' }),
      ...pairWithTool('well_behaved', {}),
    });
    const temporary = folderWith();
    await parity(
      ['run', '--repeats', '1', '--jobs', '1', '--timeout', flags.length > 0 ? '30' : '12', ...flags],
      suite,
      { env: { TMPDIR: temporary } },
    );
    expect(outcomes(suite)).toEqual({
      js_exits: 'diverged completed/failed',
      js_loops: 'diverged completed/timed-out',
      js_never_settles: 'diverged completed/no-session',
      js_stray_timer: 'diverged completed/failed',
      py_exits: 'diverged failed/completed',
      py_loops: 'diverged timed-out/completed',
      well_behaved: 'match',
    });
    expect(processesUsing(temporary)).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  },
);

describe.skipIf(!existsSync('/proc'))('nothing is left running', () => {
  test.each([
    ['SIGINT', [], 130],
    ['SIGKILL', [], undefined],
    ['SIGKILL', ['--cold'], undefined],
  ])('after %s with %j', async (signal, flags, exitCode) => {
    const [temporary, marks] = [folderWith(), folderWith()];
    const suite = suiteWith(
      [],
      pairWithTool('stuck', {
        pyTop: 'import subprocess, time',
        py: `subprocess.Popen(["sleep", "600"], start_new_session=True); open("${marks}/py", "w"); time.sleep(600)`,
        jsTop: "import { writeFileSync } from 'node:fs';",
        js: `writeFileSync('${marks}/js', ''); for (;;);`,
      }),
    );
    const child = parity(['run', '--repeats', '1', '--timeout', '300', ...flags], suite, {
      env: { TMPDIR: temporary },
    });
    await expect.poll(() => readdirSync(marks).length, PATIENTLY).toBe(2);
    expect(processesUsing(temporary).length).toBeGreaterThan(3);
    child.kill(signal);
    expect((await child).exitCode).toBe(exitCode);
    await expect.poll(() => [...processesUsing(temporary), ...readdirSync(temporary)], PATIENTLY).toEqual([]);
  });
});
