import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const weigh = new FunctionTool({
  name: 'weigh',
  description: 'Weighs the ring.',
  execute: () => ({ grams: 4 }),
});

export const rootAgent = new LlmAgent({
  name: 'appraiser',
  model: 'gemini-2.5-flash',
  instruction: 'Value the ring.',
  tools: [weigh],
  outputSchema: z.object({ euros: z.int() }),
  outputKey: 'valuation',
});
