import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const question_2 = node(
  async function* (context: NodeContext) {
    if ('question_2' in context.resumeInputs) yield { told: context.resumeInputs.question_2 };
    else yield new RequestInput({ message: 'What for question_2?', interruptId: 'question_2' });
  },
  { name: 'question_2', rerunOnResume: true },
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
    ['START', question_2],
    [question_2, question_3],
    [question_3, node_4],
  ],
});

export const rootAgent = workflow_1;
