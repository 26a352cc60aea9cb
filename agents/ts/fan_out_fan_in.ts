import { JoinNode, type NodeContext, node, Workflow } from '@google/adk';

const knead = node((_context: NodeContext, loaf: string) => `dough for ${loaf}`, { name: 'knead' });
const preheat = node(() => 220, { name: 'preheat' });
const grease = node(() => ['tin', 'tray'], { name: 'grease' });
const ready = new JoinNode({ name: 'ready' });
const bake = node((_context: NodeContext, done: Record<string, unknown>) => `${done.knead} at ${done.preheat}`, {
  name: 'bake',
});

export const rootAgent = new Workflow({ name: 'bakery', edges: [['START', [knead, preheat, grease], ready, bake]] });
