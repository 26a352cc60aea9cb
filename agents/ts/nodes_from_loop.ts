import { type NodeContext, node, Workflow } from '@google/adk';

const climb = node((_context: NodeContext, height: number) => height + 400, { name: 'climb' });

const ascent = node(
  async (context: NodeContext) => {
    let height = 0;
    while (height < 1000) height = Number((await context.runNode(climb, height)).output);
    return `summit at ${height}`;
  },
  { name: 'ascent', rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'climber', edges: [['START', ascent]] });
