// A persistent process that calls the adk-js command's own program, once for each line on descriptor 3.

import { connect, Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { CliCall } from '../../runtime.ts';
import { DatabasePool } from './database-pool.ts';
import { LastingEffects } from './lasting-effects.ts';
import { SharedState } from './shared-state.ts';
import { ServerStopper } from './stop-server.ts';
import { confineTimeouts } from './timeouts.ts';

// Node never unloads a module, so each run leaves its agent behind. Retiring the worker bounds that.
const MAX_RUNS = 400;

// What a failure leaves for a moment: a file being closed, and the logger's last write.
const WINDING_DOWN = ['CloseReq', 'Immediate'];
// After the model's reply, its connection takes two turns of the event loop to go idle.
const CONNECTION = 'TCPSocketWrap';

const [cli = '', runtimeEntry = ''] = process.argv.slice(2);
const programUrl = pathToFileURL(join(dirname(cli), 'cli', 'cli.js')).href;
const { createProgram } = await import(programUrl).catch(() => ({}));
if (typeof createProgram !== 'function') {
  console.error('its command has no createProgram in cli/cli.js');
  process.exit(1);
}

const channel = new Socket({ fd: 3 });
const send = (message: object) => channel.write(`${JSON.stringify(message)}\n`);
const realExit = process.exit.bind(process);
let current: CliCall | undefined;
let runs = 0;
let input: Socket | undefined;
const ownInput = process.stdin;
Object.defineProperty(process, 'stdin', { get: () => input ?? ownInput });
const silenceTimeouts = confineTimeouts();
const databasePool = new DatabasePool();

// The command reports a failed run with process.exit as its last act. With nothing else pending, the worker can live on.
process.exit = ((code) => {
  const byCommand = new Error().stack?.split('\n')[2]?.includes(programUrl);
  const exiting = current;
  const exitUnless = (allowed: string[]) => {
    if (current === exiting && process.getActiveResourcesInfo().some((kind) => !allowed.includes(kind))) realExit(code);
  };
  if (!byCommand) realExit(code);
  exitUnless([...WINDING_DOWN, CONNECTION]);
  setImmediate(() => setImmediate(() => exitUnless(WINDING_DOWN)));
  setTimeout(() => current === exiting && realExit(code), 200).unref();
  process.exitCode = code ?? undefined;
}) as typeof process.exit;

// A fresh process ends when nothing is left to do, whether or not the command's promise has settled.
process.on('beforeExit', () => {
  if (!current || lastingEffects.possibleIn(current.agent) || ++runs >= MAX_RUNS || sharedState.hasChanged()) return;
  current = undefined;
  input?.destroy();
  silenceTimeouts();
  send({ exitCode: Number(process.exitCode ?? 0) });
  process.exitCode = undefined;
  channel.ref();
});

createInterface(channel)
  .on('close', () => realExit(1))
  .on('line', (line) => {
    const message: CliCall | { stop: true } = JSON.parse(line);
    if ('stop' in message) stop();
    else start(message);
  });

const runtimeExports = await import(pathToFileURL(runtimeEntry).href);
const lastingEffects = new LastingEffects(runtimeExports);
let sharedState: SharedState;
let serverStopper: ServerStopper;
// Not before this module has finished loading, because Node holds a listener of its own until then.
setImmediate(() => {
  sharedState = new SharedState(runtimeExports);
  serverStopper = new ServerStopper();
  send({ ready: true });
});

function start(call: CliCall): void {
  current = call;
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, call.env);
  process.chdir(call.cwd);
  process.argv.splice(1, Number.POSITIVE_INFINITY, cli, ...call.args);
  input = call.inputPort ? connect(call.inputPort, '127.0.0.1') : undefined;
  databasePool.expect(call.args);
  channel.unref();
  createProgram().parse(process.argv);
}

function stop(): void {
  // The command keeps its server to itself, so it is looked for among the process's open handles.
  const handles: unknown[] = Reflect.get(process, '_getActiveHandles').call(process);
  serverStopper.stop(handles);
  databasePool.close(handles);
}
