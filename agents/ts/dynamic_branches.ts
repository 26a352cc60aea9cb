import { type NodeContext, node, Workflow } from '@google/adk';

const forage = node((_context: NodeContext, flower: string) => flower.length, { name: 'forage' });

const queen = node(
  async (context: NodeContext, meadow: string) => {
    const flights = meadow.split(' ').map((flower) => context.runNode(forage, flower, { useSubBranch: true }));
    return (await Promise.all(flights)).reduce((sum, { output }) => sum + Number(output), 0);
  },
  { name: 'queen', rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'hive', edges: [['START', queen]] });
