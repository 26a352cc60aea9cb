import { createEvent, type NodeContext, node, Workflow } from '@google/adk';

const front = node(() => 'front', { name: 'front' });

const back = node(() => 'back', { name: 'back' });

const ring = node(
  (_context: NodeContext, door: string) =>
    createEvent({ content: { role: 'model', parts: [{ text: `Ring at the ${door}.` }] } }),
  { name: 'ring' },
);

export const rootAgent = new Workflow({ name: 'doorbell', edges: [['START', [front, back], ring]] });
