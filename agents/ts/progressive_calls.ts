import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const book = new FunctionTool({
  name: 'book',
  description: 'Books a seat.',
  parameters: z.object({ play: z.string(), seat: z.object({ row: z.int(), aisle: z.boolean() }) }),
  execute: ({ play, seat }) => ({ ticket: `${play}, row ${seat.row}` }),
});

export const rootAgent = new LlmAgent({
  name: 'box_office',
  model: 'gemini-2.5-flash',
  instruction: 'Sell tickets.',
  tools: [book],
  // adk-js would run each piece of a call.
  afterModelCallback: ({ response }) => (response.partial ? { partial: true } : undefined),
});
