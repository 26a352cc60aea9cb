import { JoinNode, node, Workflow } from '@google/adk';

const node_3 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_3' },
);

const node_4 = node(async () => {}, { name: 'node_4' });

const fan_2 = new JoinNode({ name: 'fan_2' });

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', node_3],
    ['START', node_4],
    [node_3, fan_2],
    [node_4, fan_2],
  ],
});

export const rootAgent = workflow_1;
