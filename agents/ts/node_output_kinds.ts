import { createEvent, type NodeContext, node, Workflow } from '@google/adk';
import { z } from 'zod';

const plank = z.object({ wood: z.string(), cm: z.int() });

const fell = node((_context: NodeContext, tree: string) => tree.toLowerCase(), { name: 'fell' });

const saw = node((_context: NodeContext, wood: string) => createEvent({ output: { wood, cm: 200 } }), { name: 'saw' });

const trim = node((_context: NodeContext, { wood, cm }: z.infer<typeof plank>) => ({ wood, cm: cm - 5 }), {
  name: 'trim',
  inputSchema: plank,
  outputSchema: plank,
});

export const rootAgent = new Workflow({ name: 'sawmill', edges: [['START', fell, saw, trim]] });
