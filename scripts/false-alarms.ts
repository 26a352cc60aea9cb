// Measures how often a live run reports a difference for a faithful pair, against a noisy stand-in for Gemini.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../harness/files/package-root.ts';
import type { Results } from '../harness/verdict/results.ts';
import { COMMAND } from './bench/measure.ts';
import { type Fault, startStandIn } from './gemini-stand-in.ts';

const CASES = 500;

function noise({ chance, opensTurn }: { chance: number; opensTurn: boolean }): Fault | undefined {
  if (chance < 0.005) return 429;
  if (chance < 0.015) return 503;
  if (chance < 0.025) return 'empty';
  return opensTurn && chance < 0.075 ? 'other tool' : undefined;
}

const suite = mkdtempSync(join(tmpdir(), 'adk-parity-alarms-'));
mkdirSync(join(suite, 'cases'));
const agent = {
  py: join(PACKAGE_ROOT, 'agents/py/function_tools'),
  ts: join(PACKAGE_ROOT, 'agents/ts/function_tools.ts'),
};
for (let index = 0; index < CASES; index++)
  writeFileSync(join(suite, 'cases', `${index}.json`), JSON.stringify({ agent, queries: ['Order oats'] }));

console.log('| Repeats | Cases | False alarms | Inconclusive | Model calls |\n| --- | --- | --- | --- | --- |');
for (const repeats of [1, 3]) {
  const standIn = await startStandIn({ seed: repeats, fault: noise });
  const env = { GOOGLE_API_KEY: 'stand-in-key', GOOGLE_CLOUD_PROJECT: undefined };
  await execa(process.execPath, [COMMAND, 'run', '--live', '--upstream', standIn.url, '--repeats', String(repeats)], {
    cwd: suite,
    env,
    reject: false,
  });
  standIn.close();
  const { cases, usage }: Results = JSON.parse(readFileSync(join(suite, 'runs', 'results.json'), 'utf8'));
  const share = (wanted: string) => {
    const count = cases.filter(({ verdict }) => verdict === wanted).length;
    return `${count} (${((100 * count) / cases.length).toFixed(1)}%)`;
  };
  console.log(
    `| ${repeats} | ${cases.length} | ${share('diverged')} | ${share('inconclusive')} | ${usage?.modelCalls} |`,
  );
}
rmSync(suite, { recursive: true });
