import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const note = new FunctionTool({
  name: 'note',
  description: 'Notes the facts.',
  parameters: z.object({ facts: z.record(z.string(), z.unknown()) }),
  execute: () => ({ noted: true }),
});

export const rootAgent = new LlmAgent({
  name: 'reporter',
  model: 'gemini-2.5-flash',
  instruction: 'Follow the race.',
  tools: [note],
  // adk-js would run each piece of a call.
  afterModelCallback: ({ response }) => (response.partial ? { partial: true } : undefined),
});
