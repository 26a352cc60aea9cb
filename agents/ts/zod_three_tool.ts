import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod/v3';

const pour = new FunctionTool({
  name: 'pour',
  description: 'Pours a drink.',
  parameters: z.object({ drink: z.enum(['tea', 'cocoa']), cups: z.number().int(), extras: z.array(z.string()) }),
  execute: ({ drink, cups, extras }) => ({ poured: `${cups} ${drink} with ${extras[0]}` }),
});

export const rootAgent = new LlmAgent({
  name: 'kiosk',
  model: 'gemini-2.5-flash',
  instruction: 'Serve drinks.',
  tools: [pour],
});
