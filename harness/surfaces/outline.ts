import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outline } from '../core/outline.ts';
import { supervise } from './supervise.ts';
import type { RunContext } from './surface.ts';

/** Loads the agent through the real CLI, behind a stand-in that writes down what it declares. */
export async function readOutline(context: RunContext): Promise<Outline | undefined> {
  const { runtime, agent, call, launcher } = context;
  const probe = runtime.probeFor(agent);
  if (!probe) return undefined;
  const folder = mkdtempSync(join(call.cwd, '..', 'outline-'));
  const [file, replay] = [join(folder, 'outline.json'), join(folder, 'replay.json')];
  writeFileSync(replay, JSON.stringify({ state: {}, queries: [] }));
  const probeCall = {
    ...call,
    env: { ...call.env, ADK_PARITY_AGENT: agent.path, ADK_PARITY_OUTLINE: file },
    stdout: join(folder, 'stdout.log'),
    stderr: join(folder, 'stderr.log'),
  };
  const args = runtime.runArguments({ ...agent, path: probe }, { replay, sessionStem: join(folder, 'saved') });
  await supervise(await launcher.launch({ ...probeCall, args }), { ...context, call: probeCall });
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}
