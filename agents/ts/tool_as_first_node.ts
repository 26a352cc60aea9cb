import { FunctionTool, Workflow } from '@google/adk';
import { z } from 'zod';

const area = new FunctionTool({
  name: 'area',
  description: 'Measures a floor.',
  parameters: z.object({ width: z.int(), depth: z.int() }),
  execute: ({ width, depth }) => ({ square_metres: width * depth }),
});

export const rootAgent = new Workflow({ name: 'surveyor', edges: [['START', area]] });
