import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const nextCrossing = new FunctionTool({
  name: 'next_crossing',
  description: 'Finds the next crossing.',
  parameters: z.object({ port: z.string() }),
  execute: ({ port }) => ({ port, leaves: '09:00' }),
});

export const rootAgent = new LlmAgent({
  name: 'ferry',
  model: 'gemini-2.5-flash',
  instruction: 'Announce the crossings.',
  tools: [nextCrossing],
  beforeToolCallback: ({ args }) => (args.port === 'north' ? { cancelled: true } : undefined),
  afterModelCallback: ({ response }) => {
    const text = response.content?.parts?.[0]?.text;
    return text ? { content: { role: 'model', parts: [{ text: text.toUpperCase() }] } } : undefined;
  },
});
