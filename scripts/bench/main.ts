// Measures warm against cold on this machine. It reads /proc, so it needs Linux. docs/performance.md explains the rows.

import { rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Case, SURFACES } from '../../harness/core/case.ts';
import { both } from '../../harness/core/sides.ts';
import { DEFAULTS } from '../../harness/library/options.ts';
import { bundledCases, onePerFamily, pinned, withDefaultFlags, withHarness } from '../bundled.ts';
import { copiedSuite } from './copied-suite.ts';
import { diffScaling } from './diff-scaling.ts';
import type { CommandCost } from './measure.ts';
import { type Cost, measure, measureRun } from './measure.ts';
import { hunt } from './planted.ts';
import { REGRESSIONS } from './regressions.ts';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { via: { type: 'string', multiple: true } },
});
const stock = both((side) => withDefaultFlags(pinned[side]));
const observeCold = (cases: Case[], runtimes: typeof pinned) =>
  withHarness(runtimes, true, (harness) => Promise.all(cases.map(({ id }) => harness.observe(id))));

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
const table = (...header: string[]) => {
  console.log('');
  row(...header);
  row(...header.map(() => '---'));
};

// A hand-over is two runs on each side, and a database or an MCP server is a program of its own.
const casesVia = (surface: string): Case[] =>
  bundledCases.filter(({ via, handover, store, mcp }) => via === surface && !handover && !store && !mcp);

function measureCopy(cases: Case[], flags: string[], { rounds = 1, watchMemory = false } = {}): Promise<CommandCost> {
  const suite = copiedSuite(cases, rounds);
  return measureRun(['--suite', suite, ...flags], watchMemory).finally(() => rmSync(suite, { recursive: true }));
}

async function speed(): Promise<void> {
  table(
    'Surface',
    'Launch',
    'Pairs',
    'Wall per pair',
    'CPU per pair',
    'Wall ratio',
    'CPU ratio',
    "Harness's share of CPU",
  );
  for (const surface of values.via ?? SURFACES) {
    const cases = casesVia(surface);
    const sample = onePerFamily(cases).slice(0, surface === 'run' ? 8 : 2);
    const repeats = Math.max(surface === 'run' ? DEFAULTS.repeats : 1, Math.ceil(50 / cases.length));
    const perPair = ({ wall, cpu }: Cost, pairs: number) => ({
      pairs,
      wall: (1000 * wall) / pairs,
      cpu: (1000 * cpu) / pairs,
    });
    const cold = perPair(await measure(() => observeCold(sample, surface === 'run' ? stock : pinned)), sample.length);
    const cost = await measureCopy(cases, ['--repeats', String(repeats)]);
    const warm = perPair(cost, cases.length * repeats);
    const cells = ({ pairs, wall, cpu }: typeof warm) => [
      pairs,
      `${wall.toFixed(0)} ms`,
      `${cpu.toFixed(0)} ms`,
      `${(cold.wall / wall).toFixed(0)}×`,
      `${(cold.cpu / cpu).toFixed(0)}×`,
    ];
    row(surface, 'cold', ...cells(cold), '');
    row(surface, 'warm', ...cells(warm), `${((100 * cost.ownCpu) / cost.cpu).toFixed(1)}%`);
  }
}

async function oneCase(): Promise<void> {
  const cases = bundledCases.filter(({ id }) => id === 'tools/writes-state');
  const cold = await measure(() => observeCold(cases, stock));
  const warm = await measureCopy(cases, []);
  table('One cold pair', 'One case, three repeats', 'Ratio');
  row(`${cold.wall.toFixed(1)} s`, `${warm.wall.toFixed(1)} s`, (warm.wall / cold.wall).toFixed(2));
}

/** Each quarter of the run holds the same cases, so that a rise can only be a leak. */
async function memory(): Promise<void> {
  const cases = casesVia('run');
  const repeats = Math.ceil(150 / cases.length);
  const flags = ['--repeats', String(repeats), '--jobs', '2'];
  const cost = await measureCopy(cases, flags, { rounds: 4, watchMemory: true });
  memoryTable(`${4 * cases.length * repeats} pairs`, cost);
}

async function explore(): Promise<void> {
  const sample = onePerFamily(casesVia('run')).slice(0, 8);
  const cold = (await measure(() => observeCold(sample, stock))).wall / sample.length;
  const cost = await measureRun(
    ['--seed', '1', '--scenarios', '1000', '--no-shrink', '--json', '--jobs', '2'],
    true,
    'explore',
  );
  table('100 cold pairs', '1,000 scenarios', 'Ratio');
  row(`${(100 * cold).toFixed(0)} s`, `${cost.wall.toFixed(0)} s`, (cost.wall / cold / 100).toFixed(2));
  memoryTable('1,000 scenarios', cost);
  const { judged, findings }: { judged: number; findings: { status: string }[] } = JSON.parse(cost.stdout);
  const news = findings.filter(({ status }) => status === 'new').length;
  table('Judged', 'Known causes', 'New findings');
  row(judged, findings.length - news, news);
}

async function planted(): Promise<void> {
  table('Planted in adk-js', 'Found in scenario', 'Parts when shrunk', 'Fails only on the copy');
  for (const [index, regression] of REGRESSIONS.entries()) {
    const found = await hunt(regression, index + 1);
    row(regression.what, found?.scenario ?? 'none', found?.parts ?? '', found ? (found.isSound ? 'yes' : 'no') : '');
  }
}

function memoryTable(work: string, { memory: samples }: CommandCost): void {
  table(`Peak memory over ${work}`, 'First quarter', 'Second', 'Third', 'Last');
  for (const kind of ['pss', 'rss'] as const) {
    const quarter = (index: number) => samples.slice((index * samples.length) / 4, ((index + 1) * samples.length) / 4);
    row(
      kind.toUpperCase(),
      ...[0, 1, 2, 3].map((index) => `${Math.max(...quarter(index).map((sample) => sample[kind])).toFixed(0)} MB`),
    );
  }
}

async function diff(): Promise<void> {
  table('diff, 1,000 and 10,000 events', 'The command', 'Ratio', 'The comparison alone', 'Ratio');
  const cells = ([small, large]: [number, number]) => [
    `${small.toFixed(0)} and ${large.toFixed(0)} ms`,
    (large / small).toFixed(1),
  ];
  for (const { name, command, comparison } of await diffScaling()) row(name, ...cells(command), ...cells(comparison));
}

const PARTS = { speed, 'one-case': oneCase, memory, explore, planted, diff };
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}.`);
console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}`);
for (const [name, part] of Object.entries(PARTS))
  if (positionals.length === 0 || positionals.includes(name)) await part();
