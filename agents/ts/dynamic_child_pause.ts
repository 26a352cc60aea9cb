import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const askPassword = node(
  function* () {
    yield new RequestInput({ message: 'Password?' });
  },
  { name: 'ask_password' },
);

const guard = node(
  async (context: NodeContext) => {
    const { output } = await context.runNode(askPassword);
    return `passed with ${(output as { word: string }).word}`;
  },
  { name: 'guard', rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'escort', edges: [['START', guard]] });
