import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const node_2 = node(
  async (context: NodeContext) => {
    context.state.set('runs', Number(context.state.get('runs') ?? 0) + 1);
  },
  { name: 'node_2' },
);

const question_3 = node(
  async function* () {
    yield new RequestInput({ message: 'What for question_3?' });
  },
  { name: 'question_3' },
);

const node_4 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_4' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', node_2],
    [node_2, question_3],
    [question_3, node_4],
  ],
});

export const rootAgent = workflow_1;
