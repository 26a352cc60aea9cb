import { createEvent, type NodeContext, node, Workflow } from '@google/adk';

const node_4 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_4' },
);

const workflow_3 = new Workflow({
  name: 'workflow_3',
  description: 'Does job 3.',
  edges: [['START', node_4]],
});

const cycle_2 = node(
  async (context: NodeContext) => {
    context.state.set('cycle_2', Number(context.state.get('cycle_2') ?? 0) + 1);
    return createEvent({ output: 'cycle_2 ran', route: Number(context.state.get('cycle_2')) % 2 ? 'again' : 'onward' });
  },
  { name: 'cycle_2' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', workflow_3],
    [workflow_3, cycle_2],
    [cycle_2, { again: workflow_3 }],
  ],
});

export const rootAgent = workflow_1;
