import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const readGauge = new FunctionTool({
  name: 'read_gauge',
  description: 'Reads the rain gauge.',
  execute: () => ({ mm: 4 }),
});

export const rootAgent = new LlmAgent({
  name: 'observer',
  model: 'gemini-2.5-flash',
  instruction: 'Report the rain.',
  tools: [readGauge],
  outputSchema: z.object({ mm: z.int() }),
  beforeToolCallback: ({ tool, context }) => {
    context.state.set('last_tool', tool.name);
    return undefined;
  },
});
