import { FunctionTool, LlmAgent, LoopAgent } from '@google/adk';
import { z } from 'zod';

const readGauge = new FunctionTool({
  name: 'read_gauge',
  description: 'Reads the rain gauge.',
  execute: () => ({ mm: 4 }),
});

const observer = new LlmAgent({
  name: 'observer',
  model: 'gemini-2.5-flash',
  instruction: 'Report the rain.',
  tools: [readGauge],
  outputSchema: z.object({ mm: z.int() }),
});

export const rootAgent = new LoopAgent({ name: 'rounds', maxIterations: 2, subAgents: [observer] });
