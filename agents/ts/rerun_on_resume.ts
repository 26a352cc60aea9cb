import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const unlock = node(
  function* (context: NodeContext) {
    const reply = context.resumeInputs.combination as { code: number } | undefined;
    yield reply
      ? `opened with ${reply.code}`
      : new RequestInput({ interruptId: 'combination', message: 'Which code?' });
  },
  { name: 'unlock', rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'locksmith', edges: [['START', unlock]] });
