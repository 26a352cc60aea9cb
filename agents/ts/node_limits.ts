import { setTimeout as sleep } from 'node:timers/promises';
import { type NodeContext, node, Workflow } from '@google/adk';

class SnagError extends Error {
  override name = 'SnagError';
}

class StormError extends Error {
  override name = 'StormError';
}

const retryConfig = { maxAttempts: 2, initialDelay: 0.001, jitter: 0, exceptions: ['SnagError'] };

const cast = node(
  async (context: NodeContext, input: string) => {
    if (input === 'weeds') throw new SnagError(`Snagged on cast ${context.attemptCount}.`);
    if (input === 'storm') throw new StormError(`Blown off on cast ${context.attemptCount}.`);
    if (input === 'calm') await sleep(1400);
    return 'a perch';
  },
  { name: 'cast', retryConfig, timeout: 1 },
);

export const rootAgent = new Workflow({ name: 'angler', edges: [['START', cast]] });
