import { JoinNode, node, Workflow } from '@google/adk';

const node_7 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_7' },
);

const node_8 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_8', parallelWorker: true },
);

const fan_6 = new JoinNode({ name: 'fan_6' });

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', node_7],
    ['START', node_8],
    [node_7, fan_6],
    [node_8, fan_6],
  ],
});

export const rootAgent = workflow_1;
