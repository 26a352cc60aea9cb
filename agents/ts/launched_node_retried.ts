import { type NodeContext, node, Workflow } from '@google/adk';

const node_15 = node(
  async (context: NodeContext) => {
    if (context.attemptCount === 1) throw new Error('It jammed, as planned.');
    return { done: true };
  },
  { name: 'node_15', retryConfig: { maxAttempts: 2, initialDelay: 0.001, jitter: 0 } },
);

const node_13 = node(
  async (context: NodeContext) => {
    await context.runNode(node_15, 'A part.');
    return { done: true };
  },
  { name: 'node_13', rerunOnResume: true },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', node_13]],
});

export const rootAgent = workflow_1;
