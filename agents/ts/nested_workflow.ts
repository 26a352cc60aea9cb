import { JoinNode, type NodeContext, node, Workflow } from '@google/adk';

const buildStage = node(() => 'stage', { name: 'build_stage' });

const testSound = node((_context: NodeContext, stage: string) => `${stage} with sound`, { name: 'test_sound' });

const sellTickets = node(() => 300, { name: 'sell_tickets' });

const music = new Workflow({ name: 'music', edges: [['START', buildStage, testSound]] });

export const rootAgent = new Workflow({
  name: 'festival',
  edges: [['START', [music, sellTickets], new JoinNode({ name: 'opening' })]],
});
