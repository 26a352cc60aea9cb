import { type NodeContext, node, Workflow } from '@google/adk';

const cast = node(
  (context: NodeContext) => {
    if (context.attemptCount < 3) throw new Error('No bite.');
    return `a perch on cast ${context.attemptCount}`;
  },
  { name: 'cast', retryConfig: { maxAttempts: 3, initialDelay: 0.001, jitter: 0 } },
);

export const rootAgent = new Workflow({ name: 'angler', edges: [['START', cast]] });
