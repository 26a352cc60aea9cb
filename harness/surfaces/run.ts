import { existsSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Query } from '../core/case.ts';
import type { Conversation, ObservedTurn } from '../core/observation.ts';
import { readSession } from '../files/read-session.ts';
import { supervise } from './supervise.ts';
import type { RunContext } from './surface.ts';

/** Drives `adk run --replay … --save_session`. */
export async function driveReplay(context: RunContext): Promise<Conversation> {
  const { testCase, runtime, agent, call, folder } = context;
  const sessionStem = join(folder, 'saved');
  const args = runtime.runArguments(agent, { replay: context.replayFile, sessionStem, ...context.storage });
  const cli = await context.launcher.launch({ ...call, args });
  const started = () => turnsStarted(cli.output('stdout'), testCase.queries);
  context.channel.currentTurn = () => Math.max(0, started() - 1);
  const ending = await supervise(cli, context);

  const saved = existsSync(`${sessionStem}.session.json`);
  if (saved) renameSync(`${sessionStem}.session.json`, join(folder, 'session.json'));
  // adk-js before 2.0 reports a failure and still exits 0.
  const reported =
    saved || ending.exitCode !== 0 ? undefined : runtime.failureIn({ stdout: cli.output('stdout'), stderr: '' });
  const { timedOut, exitCode, cause } = reported ? { ...ending, exitCode: 1, cause: reported } : ending;
  const count = saved ? testCase.queries.length : started();
  if (count === 0 && !saved && !timedOut && !cause.includes('missing feature: ')) await checkRuntimeStarts(context);
  if (count === 0) return { loadError: saved ? undefined : cause, turns: [] };

  // Neither runtime saves a session when a turn raises, so the outcome comes from how the process ended.
  let last: ObservedTurn = { outcome: 'completed' };
  if (timedOut) last = { outcome: 'timed-out', detail: cause };
  else if (exitCode !== 0) last = { outcome: 'failed', detail: cause };
  else if (!saved) last = { outcome: 'no-session', detail: 'exit code 0, but no session was saved' };
  return {
    turns: [...Array.from({ length: count - 1 }, (): ObservedTurn => ({ outcome: 'completed' })), last],
    session: saved ? readSession(join(folder, 'session.json')) : undefined,
  };
}

/** Why an agent does not load, found by replaying no queries. */
export async function loadErrorOf(context: RunContext): Promise<string | undefined> {
  const folder = mkdtempSync(join(context.call.cwd, '..', 'load-'));
  const replayFile = join(folder, 'replay.json');
  writeFileSync(replayFile, JSON.stringify({ state: {}, queries: [] }));
  const call = { ...context.call, stdout: join(folder, 'stdout.log'), stderr: join(folder, 'stderr.log') };
  const testCase = { ...context.testCase, queries: [] };
  // With a database, adk-js's command would not end until its pool of connections gives up.
  return (await driveReplay({ ...context, testCase, folder, replayFile, call, storage: {} })).loadError;
}

/** A command that cannot even print its help fails whatever the agent is. */
async function checkRuntimeStarts(context: RunContext): Promise<void> {
  const folder = mkdtempSync(join(context.call.cwd, '..', 'help-'));
  const call = { ...context.call, stdout: join(folder, 'stdout.log'), stderr: join(folder, 'stderr.log') };
  const cli = await context.launcher.launch({ ...call, args: ['run', '--help'] });
  const { exitCode, timedOut, cause } = await supervise(cli, { ...context, call });
  if (exitCode !== 0 && !timedOut) context.channel.troubles.push({ kind: 'runtime', detail: cause });
}

/** Both CLIs echo a query before they run it. That is the only sign of progress that a replay gives. */
function turnsStarted(stdout: string, queries: readonly Query[]): number {
  let position = 0;
  for (const [turn, query] of queries.entries()) {
    // Python drops terminal escapes from what it echoes, so only the plain start of a query is looked for.
    const echo = `[user]: ${/^[^\p{Cc}]*/u.exec(String(query))?.[0]}`;
    const found = stdout.indexOf(echo, position);
    if (found < 0) return turn;
    position = found + echo.length;
  }
  return queries.length;
}
