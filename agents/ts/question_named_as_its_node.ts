import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const question_5 = node(
  async function* (context: NodeContext) {
    if ('question_5' in context.resumeInputs) yield { told: context.resumeInputs.question_5 };
    else yield new RequestInput({ message: 'What for question_5?', interruptId: 'question_5' });
  },
  { name: 'question_5', rerunOnResume: true },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', question_5]],
});

export const rootAgent = workflow_1;
