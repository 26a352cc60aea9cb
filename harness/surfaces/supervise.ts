import { statSync, truncateSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { LIMITS, megabytes } from '../core/limits.ts';
import { shownPath } from '../files/paths.ts';
import type { CliProcess } from '../runtimes/runtime.ts';
import { type EventCounter, setDeadline } from './deadline.ts';
import type { RunContext } from './surface.ts';

export interface Ending {
  timedOut: boolean;
  exitCode: number | null;
  /** Why the process ended, in the runtime's words where it gave any. */
  cause: string;
}

/**
 * Waits for a CLI to end, and ends it on a time-out, an interruption or a limit. A run that passes a limit says nothing
 * about the runtime, so it throws.
 */
export async function supervise(cli: CliProcess, context: RunContext, countEvents?: EventCounter): Promise<Ending> {
  const { channel, signal, timeoutSeconds, runtime, call } = context;
  let timedOut = false;
  let runaway: string | undefined;
  channel.onRunaway = (cause) => {
    runaway ??= cause;
    cli.kill();
  };
  const checkOutput = () => {
    if (cli.outputBytes() > LIMITS.outputBytes)
      channel.onRunaway(`it printed more than ${megabytes(LIMITS.outputBytes)}`);
  };
  const outputWatch = setInterval(checkOutput, 100);
  const callOffDeadline = setDeadline(timeoutSeconds, { cli, channel, countEvents }, (progress) => {
    timedOut = true;
    if (progress) channel.troubles.push({ kind: 'slow', detail: `still ${progress} after ${timeoutSeconds} s` });
    cli.kill();
  });
  signal.addEventListener('abort', cli.kill);
  if (signal.aborted) cli.kill();

  const exitCode = await cli.exited;
  clearInterval(outputWatch);
  callOffDeadline();
  signal.removeEventListener('abort', cli.kill);
  signal.throwIfAborted();
  checkOutput();
  if (runaway) {
    if (cli.outputBytes() > LIMITS.outputBytes) for (const log of [call.stdout, call.stderr]) keepStart(log);
    throw new InputError(
      `${shownPath(context.agent.source)}: the run was stopped because ${runaway}.\nLook for an endless loop in the agent.`,
    );
  }
  if (timedOut) return { timedOut, exitCode, cause: `no end after ${timeoutSeconds} s` };
  const ended = exitCode === null ? 'killed by a signal' : `exit code ${exitCode}`;
  const failure =
    exitCode === 0 ? undefined : runtime.failureIn({ stdout: cli.output('stdout'), stderr: cli.output('stderr') });
  return { timedOut, exitCode, cause: failure ?? ended };
}

function keepStart(log: string): void {
  if (statSync(log).size > LIMITS.outputBytes) truncateSync(log, LIMITS.outputBytes);
}
