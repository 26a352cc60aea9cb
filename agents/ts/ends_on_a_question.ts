import { node, RequestInput, Workflow } from '@google/adk';

const question_2 = node(
  async function* () {
    yield new RequestInput({ message: 'What for question_2?' });
  },
  { name: 'question_2' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', question_2]],
});

export const rootAgent = workflow_1;
