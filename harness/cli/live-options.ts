import type { InferredOptionTypes, Options } from 'yargs';
import { InputError } from '../core/errors.ts';
import { LiveProxy } from '../model/live/proxy.ts';
import { type Upstream, upstreamFor } from '../model/live/upstream.ts';
import { Baseline } from '../runner/baseline/baseline.ts';
import type { Execution } from '../runner/execution.ts';
import { defaultModelOf } from '../runtimes/default-model.ts';
import { numberOption, textOption } from './options.ts';

export const LIVE_OPTIONS = {
  live: { describe: 'Use a real Gemini model instead of the scripts (also ADK_PARITY_LIVE=1)', type: 'boolean' },
  model: textOption("The live model for every agent (default: the reference runtime's own)"),
  upstream: textOption('The address to send live requests to'),
  retries: {
    ...numberOption('retries', 'Further tries for a repeat that the live model voids', { min: 0, max: 100 }),
    default: 1,
  },
  'max-model-calls': numberOption('max-model-calls', 'Stop calling the live model after this many requests', {
    min: 1,
    max: 1e9,
  }),
} as const satisfies Record<string, Options>;

type LiveArguments = InferredOptionTypes<typeof LIVE_OPTIONS>;

export async function upstreamOf(argv: LiveArguments): Promise<Upstream | undefined> {
  if (!(argv.live ?? process.env.ADK_PARITY_LIVE === '1')) {
    if (argv.upstream !== undefined)
      throw new InputError('--upstream has no effect on a scripted run.\nAdd --live, or remove it.');
    return undefined;
  }
  const upstream = upstreamFor(argv.upstream, process.env);
  // Missing credentials are reported once and at once, not as a void repeat of every case.
  await upstream.credential();
  return upstream;
}

export async function liveProxyOf(
  argv: LiveArguments,
  upstream: Upstream,
  { runtimes, notify }: Execution,
): Promise<LiveProxy> {
  const { reference, candidate } = runtimes;
  if (reference instanceof Baseline)
    throw new InputError(
      'A baseline holds what a script brought about, so a live run cannot be compared with it.\nLeave out --live, or name a runtime as the reference.',
    );
  return new LiveProxy(
    upstream,
    argv.model ?? (await defaultModelOf({ reference, candidate }, notify)),
    argv['max-model-calls'],
  );
}
