import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import type { JsonObject } from '../../harness/core/json.ts';
import { SIDES } from '../../harness/core/sides.ts';
import { diffSessions } from '../../harness/verdict/diff-sessions.ts';
import { suite } from '../bundled.ts';
import { COMMAND } from './measure.ts';

type Variation = (index: number) => { tool?: string; value?: number };

const VARIATIONS: Record<string, Variation> = {
  'equal sessions': () => ({}),
  'most values differ': (index) => ({ value: index % 10 === 0 ? index : -index }),
  'most tools differ, and recur': (index) => ({ tool: `tool_${(index * index) % 7}`, value: index % 3 }),
};

export interface Scaling {
  name: string;
  /** Milliseconds for 1,000 and for 10,000 events. */
  command: [number, number];
  comparison: [number, number];
}

/** The command's start-up flatters its ratio, so the comparison is also timed by itself. */
export async function diffScaling(): Promise<Scaling[]> {
  const rows: Scaling[] = [];
  for (const [name, variation] of Object.entries(VARIATIONS)) {
    const [large, small] = [await timeDiff(10_000, variation), await timeDiff(1000, variation)];
    rows.push({ name, command: [small.command, large.command], comparison: [small.comparison, large.comparison] });
  }
  return rows;
}

async function timeDiff(events: number, variation: Variation): Promise<{ command: number; comparison: number }> {
  const sessions = { reference: sessionOf(events, () => ({})), candidate: sessionOf(events, variation) };
  const folder = mkdtempSync(join(tmpdir(), 'adk-parity-bench-'));
  for (const side of SIDES) writeFileSync(join(folder, side), JSON.stringify(sessions[side]));
  const { durationMs } = await execa(process.execPath, [COMMAND, 'diff', '--exact', '--json', ...SIDES], {
    cwd: folder,
    stdout: 'ignore',
    reject: false,
  });
  rmSync(folder, { recursive: true });

  // Both sizes do the same amount of work in all, so that each pays its share of garbage collection.
  const rounds = 50_000 / events;
  const start = performance.now();
  for (let round = 0; round < rounds; round++) diffSessions(sessions, 'exact', suite.known);
  return { command: durationMs, comparison: (performance.now() - start) / rounds };
}

/** One long turn, which is the hardest shape to align. */
function sessionOf(count: number, variation: Variation): JsonObject {
  const calls = Array.from({ length: count / 2 }, (_, index) => {
    const { tool: name = `tool_${index % 7}`, value = index } = variation(index);
    const id = `call-${index}`;
    return [
      { author: 'agent', content: { role: 'model', parts: [{ functionCall: { id, name, args: { value } } }] } },
      { author: 'agent', content: { role: 'user', parts: [{ functionResponse: { id, name, response: { value } } }] } },
    ];
  });
  return { events: [{ author: 'user', content: { role: 'user', parts: [{ text: 'Go' }] } }, ...calls.flat()] };
}
