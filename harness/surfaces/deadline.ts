import type { Channel } from '../model/channel.ts';
import type { CliProcess } from '../runtimes/runtime.ts';

/** Counts what only a surface can see, such as events. Undefined when it cannot tell. Never rejects. */
export type EventCounter = () => Promise<number | undefined>;

interface Watched {
  cli: Pick<CliProcess, 'outputBytes'>;
  channel: Pick<Channel, 'modelCalls' | 'peerCalls'>;
  countEvents?: EventCounter;
}

/**
 * Calls back when the time is up, with the sign of progress that the run gave in the second half of it. A run that
 * gave none has hung. Returns a function that calls the deadline off.
 */
export function setDeadline(
  seconds: number,
  { cli, channel, countEvents }: Watched,
  onTimeUp: (progress: string | undefined) => void,
): () => void {
  const answered = () => channel.modelCalls.filter(({ status }) => status !== 0).length;
  const sample = () => ({ calls: answered() + channel.peerCalls.length, output: cli.outputBytes() });
  let halfway = sample();
  let eventsAtHalfway: number | undefined;
  let calledOff = false;

  // A server logs the request that counts its events, so its output is measured between the two counts.
  const atHalfway = async () => {
    halfway = sample();
    eventsAtHalfway = await countEvents?.();
    if (eventsAtHalfway !== undefined) halfway.output = cli.outputBytes();
  };
  const progress = async () => {
    const now = sample();
    if (answered() < channel.modelCalls.length) return 'waiting for the model';
    if (now.calls > halfway.calls) return 'calling the model or a peer';
    if (now.output > halfway.output) return 'printing';
    const events = await countEvents?.();
    return events !== undefined && events > (eventsAtHalfway ?? 0) ? 'producing events' : undefined;
  };
  const atEnd = async () => {
    const sign = await progress();
    if (!calledOff) onTimeUp(sign);
  };
  const timers = [setTimeout(atHalfway, seconds * 500), setTimeout(atEnd, seconds * 1000)];
  return () => {
    calledOff = true;
    timers.forEach(clearTimeout);
  };
}
