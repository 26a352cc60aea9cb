import { node, RequestInput, Workflow } from '@google/adk';

const node_3 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_3' },
);

const question_5 = node(
  async function* () {
    yield new RequestInput({ message: 'What for question_5?' });
  },
  { name: 'question_5' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', node_3],
    [node_3, question_5],
  ],
});

export const rootAgent = workflow_1;
