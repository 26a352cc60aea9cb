import { type NodeContext, node, Workflow } from '@google/adk';

const sign = node((_context: NodeContext, paper: string) => `${paper}, signed`, { name: 'sign' });

const mayor = node(
  async (context: NodeContext, paper: string) => {
    await context.runNode(sign, paper, { useAsOutput: true });
  },
  { name: 'mayor', rerunOnResume: true },
);

const fileAway = node((_context: NodeContext, paper: string) => `filed: ${paper}`, { name: 'file_away' });

export const rootAgent = new Workflow({ name: 'deputy', edges: [['START', mayor, fileAway]] });
