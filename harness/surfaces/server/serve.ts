import { setMaxListeners } from 'node:events';
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../../core/errors.ts';
import { stringifyJson } from '../../core/json-text.ts';
import { unique } from '../../core/lists.ts';
import type { Conversation, ObservedTurn } from '../../core/observation.ts';
import { shownPath } from '../../files/paths.ts';
import type { CliProcess } from '../../runtimes/runtime.ts';
import { loadErrorOf } from '../run.ts';
import { supervise } from '../supervise.ts';
import type { Drive, RunContext } from '../surface.ts';
import { ApiClient } from './api-client.ts';
import { Converser } from './converse.ts';
import { countingEvents } from './count-events.ts';
import type { Protocol } from './protocol.ts';

/** Drives a case through an `adk api_server` of its own, so that no two runs share module state or `app:` state. */
export function throughServer(protocol: Protocol): Drive {
  return async (context) => {
    const conversation = await serve(protocol, context);
    const streams = conversation.turns.map((turn) => turn.streams?.map(({ items }) => items) ?? []);
    if (conversation.session)
      writeFileSync(join(context.folder, 'session.json'), stringifyJson(conversation.session, 2));
    if (streams.flat(2).length > 0) writeFileSync(join(context.folder, 'streams.json'), stringifyJson(streams, 2));

    // Both servers start without their agent and then answer with errors, which must not pass for behaviour.
    const own = conversation.turns.slice(context.testCase.handover?.after ?? 0);
    const mayNotLoad = own.every(({ eventCount }) => !eventCount) && own[0]?.outcome !== 'timed-out';
    const loadError = mayNotLoad ? await loadErrorOf(context) : undefined;
    return loadError === undefined ? conversation : { loadError, turns: [] };
  };
}

async function serve(protocol: Protocol, context: RunContext): Promise<Conversation> {
  const { origin, testCase, storage } = context;
  const counted = countingEvents(protocol);
  const converser = new Converser(counted.protocol, context);
  const stages = origin && testCase.handover ? [{ ...origin, end: testCase.handover.after }] : [];
  // A database knows a session by its app, so both servers must offer the agent under one name.
  const app = origin && sharedAppName(origin, context);
  let client: ApiClient | undefined;

  for (const { end, ...stage } of [...stages, { ...context, end: testCase.queries.length }]) {
    const { runtime, agent, call, launcher } = stage;
    const served = runtime.serverArguments(agent, {
      ...storage,
      app,
      a2a: protocol.a2a ?? false,
      scratch: call.env.TMPDIR ?? call.cwd,
    });
    const cli = await launcher.launch({ ...call, args: served.args });
    const ended = new AbortController();
    setMaxListeners(0, ended.signal);
    const ending = supervise(cli, stage, counted.countEvents).finally(() => ended.abort());
    ending.catch(() => {});
    const begunBefore = converser.conversation.turns.length;

    let lost: unknown;
    try {
      const address = await addressOf(cli, ended.signal);
      client ??= new ApiClient(address, served.app, ended.signal);
      client.moveTo(address, ended.signal);
      await converser.converse(client, end, causeReader(cli, stage));
    } catch (error) {
      lost = error;
      // A dying server drops its connections a moment before its exit is known.
      await Promise.race([cli.exited, sleep(2000, undefined, { ref: false })]);
    }
    const diedByItself = ended.signal.aborted;
    cli.stop();
    const { timedOut, cause } = await ending;
    if (lost instanceof InputError) throw lost;
    await context.database?.forgetConnections();
    if (lost === undefined) continue;

    const { turns, session } = converser.conversation;
    const why = `${diedByItself ? cause : messageOf(lost)}. Its log ends: ${lastLines(cli)}`;
    const last = turns.at(-1);
    if (!last || turns.length === begunBefore) return { loadError: `its server did not start: ${why}`, turns: [] };
    Object.assign(last, { outcome: timedOut ? 'timed-out' : 'server-lost', detail: why } satisfies ObservedTurn);
    return { turns, session };
  }
  return converser.conversation;
}

/** Only adk-js's bundle can take another name, since Python code may import its own package. */
function sharedAppName(...stages: RunContext[]): string | undefined {
  const fixed = unique(
    stages.filter(({ runtime }) => runtime.runtime === 'py').map(({ agent }) => basename(agent.path)),
  );
  if (fixed.length <= 1) return fixed[0] ?? basename(dirname(stages[0]?.agent.path ?? ''));
  throw new InputError(
    `${stages.map(({ agent }) => shownPath(agent.source)).join(' and ')}: these are served as different apps, so neither finds the other's sessions.\nGive both agents' folders the same name.`,
  );
}

/** The system picks the port, so that runs cannot collide. Both servers print it once they are ready. */
async function addressOf(cli: CliProcess, signal: AbortSignal): Promise<string> {
  for (;;) {
    const address = /(?:running on|access at) (http:\/\/127\.0\.0\.1:[1-9]\d*)\D/.exec(
      cli.output('stderr') + cli.output('stdout'),
    )?.[1];
    if (address) return address;
    await sleep(20, undefined, { signal });
  }
}

/** Each call gives the last exception that the server has logged since the call before. */
function causeReader(cli: CliProcess, { runtime }: RunContext): () => string | undefined {
  let read = 0;
  return () => {
    const stderr = cli.output('stderr').slice(read);
    read += stderr.length;
    return runtime.failureIn({ stdout: '', stderr });
  };
}

function lastLines(cli: CliProcess): string {
  const lines = `${cli.output('stdout')}\n${cli.output('stderr')}`.split('\n').filter((line) => /[a-z]/i.test(line));
  return lines.slice(-3).join(' / ').replaceAll(/\s+/g, ' ').slice(-400) || '(empty)';
}
