import { FunctionTool, Workflow } from '@google/adk';
import { z } from 'zod';

const ring = new FunctionTool({
  name: 'ring',
  description: 'Rings a room.',
  parameters: z.object({ room: z.string() }),
  execute: ({ room }) => ({ rang: room }),
});

export const rootAgent = new Workflow({ name: 'switchboard', edges: [['START', ring]] });
