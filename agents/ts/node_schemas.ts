import { type NodeContext, node, Workflow } from '@google/adk';
import { type Schema, Type } from '@google/genai';
import { z } from 'zod';

const crate: Schema = { type: Type.OBJECT, properties: { kilos: { type: Type.INTEGER } }, required: ['kilos'] };

const unpack = node((_context: NodeContext, text: string) => JSON.parse(text), { name: 'unpack' });

const load = node(
  (context: NodeContext, { kilos }: { kilos: number }) => {
    context.state.set(kilos < 100 ? 'loaded' : 'overweight', kilos);
    return 'aboard';
  },
  { name: 'load', inputSchema: crate },
);

export const rootAgent = new Workflow({
  name: 'dock',
  stateSchema: z.object({ loaded: z.int().default(0) }),
  edges: [['START', unpack, load]],
});
