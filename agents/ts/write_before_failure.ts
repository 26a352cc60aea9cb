import { type NodeContext, node, Workflow } from '@google/adk';

const node_2 = node(
  async (context: NodeContext) => {
    context.state.set('memo', 'blue');
    throw new Error('It jammed, as planned.');
  },
  { name: 'node_2' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', node_2]],
});

export const rootAgent = workflow_1;
