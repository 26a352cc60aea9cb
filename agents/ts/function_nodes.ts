import { type NodeContext, node, Workflow } from '@google/adk';

const wash = node((_context: NodeContext, load: string) => `washed ${load}`, { name: 'wash' });
const dry = node((_context: NodeContext, load: string) => ({ load, dry: true }), { name: 'dry' });

export const rootAgent = new Workflow({ name: 'laundry', edges: [['START', wash, dry]] });
