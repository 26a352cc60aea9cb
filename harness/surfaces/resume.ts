import { once } from 'node:events';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { PassThrough, pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Handover } from '../core/case.ts';
import { stringifyJson } from '../core/json-text.ts';
import type { Conversation } from '../core/observation.ts';
import { readSession } from '../files/read-session.ts';
import { driveReplay, loadErrorOf } from './run.ts';
import { supervise } from './supervise.ts';
import type { RunContext } from './surface.ts';

// Branches that outlive a failed turn may log on the prompt's line.
const PROMPT = /\[user\]: (?:$|\S*(?:DEBUG|INFO|WARN|ERROR)\S*: \[ADK\])/;
const POLL_MS = 20;
/** The session as the origin saved it. */
const HANDED_OVER_FILE = 'handed-over.json';

/** Replays the first turns on the origin with `--save_session`, and types the others to `adk run --resume`. */
export async function driveHandover(
  context: RunContext,
  origin: RunContext,
  { after }: Handover,
): Promise<Conversation> {
  const { testCase, runtime, agent, call, folder, channel } = context;
  const earlier = { ...testCase, queries: testCase.queries.slice(0, after) };
  const replayFile = join(call.cwd, '..', 'before-handover.json');
  writeFileSync(replayFile, stringifyJson({ state: earlier.state, queries: earlier.queries }));
  const before = await driveReplay({ ...origin, testCase: earlier, replayFile });
  if (!before.session) return before;

  const [sessionFile, resume, sessionStem] = [
    join(folder, 'session.json'),
    join(folder, HANDED_OVER_FILE),
    join(folder, 'saved'),
  ];
  renameSync(sessionFile, resume);
  const input = new PassThrough();
  const keyboard = createServer((socket) => pipeline(input, socket, () => {})).unref();
  await once(keyboard.listen(0, '127.0.0.1'), 'listening');
  const args = runtime.runArguments(agent, { resume, sessionStem, ...context.storage });
  const cli = await context.launcher.launch({ ...call, args, inputPort: (keyboard.address() as AddressInfo).port });
  const ending = supervise(cli, context);
  let isRunning = true;
  ending
    .catch(() => {})
    .finally(() => {
      isRunning = false;
      keyboard.close();
    });

  // adk-js loses lines that arrive together, so each waits for its prompt.
  let printed = 0;
  const nextPrompt = async () => {
    while (isRunning && !PROMPT.test(cli.output('stdout').slice(printed))) await sleep(POLL_MS);
    printed = cli.output('stdout').length;
    return isRunning;
  };
  const turns = [...before.turns];
  const isReady = await nextPrompt();
  for (const query of isReady ? testCase.queries.slice(after) : []) {
    const [index, logged] = [turns.length, cli.output('stderr').length];
    channel.currentTurn = () => index;
    input.write(`${query}\n`);
    const goesOn = await nextPrompt();
    // adk-js reports a failed turn and asks for the next, where adk-python ends.
    const failure = /^\[ADK CLI\] Turn failed: (.*)/m.exec(cli.output('stderr').slice(logged))?.[1];
    turns.push(failure === undefined ? { outcome: 'completed' } : { outcome: 'failed', detail: failure });
    if (!goesOn) break;
  }
  const endedEarly = !isRunning;
  input.end('exit\n');
  const { timedOut, cause } = await ending;

  if (!isReady) {
    const loadError = timedOut ? undefined : await loadErrorOf(context);
    if (loadError !== undefined) return { loadError, turns: [] };
    turns.push({ outcome: 'failed' });
  }
  const isSaved = existsSync(`${sessionStem}.session.json`);
  if (isSaved) renameSync(`${sessionStem}.session.json`, sessionFile);
  else turns.splice(-1, 1, { outcome: timedOut ? 'timed-out' : endedEarly ? 'failed' : 'no-session', detail: cause });
  return { turns, session: isSaved ? readSession(sessionFile) : undefined };
}
