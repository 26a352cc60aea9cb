import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const brew = new FunctionTool({
  name: 'brew',
  description: 'Brews a drink.',
  parameters: z.object({ drink: z.string(), cups: z.int().default(1) }),
  execute: ({ drink, cups }) => ({ drink, cups }),
});

const price = new FunctionTool({
  name: 'price',
  description: 'Tells the price in cents.',
  parameters: z.object({ drink: z.string() }),
  execute: ({ drink }) => 50 * drink.length,
});

export const rootAgent = new LlmAgent({
  name: 'cafe',
  model: 'gemini-2.5-flash',
  instruction: 'Serve the guests.',
  tools: [brew, price],
});
