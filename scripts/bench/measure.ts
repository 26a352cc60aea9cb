import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../../harness/files/package-root.ts';

export interface Cost {
  wall: number;
  cpu: number;
}

export interface CommandCost extends Cost {
  /** The CPU seconds of the harness process alone. */
  ownCpu: number;
  stdout: string;
  /** Megabytes held by all processes together, over time. Shared pages count once in `pss`, and per process in `rss`. */
  memory: { pss: number; rss: number }[];
}

export const COMMAND = join(PACKAGE_ROOT, 'bin', 'adk-parity.js');

const TICKS_PER_SECOND = 100;
// One look at all processes costs about 40 ms of CPU.
const WATCH_EVERY_MS = 2000;

function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

function statOf(pid: number | string): { parent: number; own: number; children: number } {
  const fields = (procFile(pid, 'stat').split(') ').at(-1) ?? '').split(' ').map(Number);
  const seconds = (index: number) => ((fields[index] ?? 0) + (fields[index + 1] ?? 0)) / TICKS_PER_SECOND;
  return { parent: fields[1] ?? 0, own: seconds(11), children: seconds(13) };
}

/** Wall time, and the CPU time of every process that the work started and waited for. */
export async function measure(work: () => Promise<unknown>): Promise<Cost> {
  const [cpuBefore, start] = [statOf('self').children, performance.now()];
  await work();
  return { wall: (performance.now() - start) / 1000, cpu: statOf('self').children - cpuBefore };
}

/** Runs the real command, start-up and reports included. Watching memory costs a little CPU. */
export async function measureRun(flags: string[], watchMemory: boolean, command = 'run'): Promise<CommandCost> {
  const out = mkdtempSync(join(tmpdir(), 'adk-parity-bench-'));
  const memory: CommandCost['memory'] = [];
  let ownCpu = 0;
  let stdout = '';
  const cost = await measure(async () => {
    const child = execa(process.execPath, [COMMAND, command, '--out', out, ...flags], { reject: false });
    const readOwnCpu = () => {
      ownCpu = Math.max(ownCpu, statOf(child.pid ?? 0).own);
    };
    const timers = [setInterval(readOwnCpu, 20)];
    if (watchMemory) timers.push(setInterval(() => memory.push(memoryOfTree(child.pid ?? 0)), WATCH_EVERY_MS));
    const ended = await child.finally(() => timers.map(clearInterval));
    const { exitCode, stderr } = ended;
    stdout = ended.stdout;
    // A copy of a case has no pins, so exit code 1 is as good a run as 0.
    if (exitCode !== 0 && exitCode !== 1) throw new Error(`The run ended with exit code ${exitCode}: ${stderr}`);
  });
  rmSync(out, { recursive: true });
  return { ...cost, ownCpu, memory, stdout };
}

function memoryOfTree(root: number): { pss: number; rss: number } {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), parent: statOf(pid).parent }));
  const tree = [root];
  for (const member of tree) tree.push(...parents.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  const rollups = tree.map((pid) => procFile(pid, 'smaps_rollup'));
  const total = (field: string) =>
    rollups.reduce((sum, text) => sum + Number(new RegExp(`^${field}: +(\\d+)`, 'm').exec(text)?.[1] ?? 0) / 1024, 0);
  return { pss: total('Pss'), rss: total('Rss') };
}
