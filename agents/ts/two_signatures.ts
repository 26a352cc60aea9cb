import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const sign = node(
  function* (context: NodeContext, paper: string) {
    if ('signature' in context.resumeInputs) yield `${paper} is signed`;
    else yield new RequestInput({ message: `Sign ${paper}?`, interruptId: 'signature' });
  },
  { name: 'sign', rerunOnResume: true },
);

const clerk = node(
  async (context: NodeContext) => {
    await context.runNode(sign, 'the lease');
    await context.runNode(sign, 'the loan');
    return 'filed';
  },
  { name: 'clerk', rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'notary', edges: [['START', clerk]] });
