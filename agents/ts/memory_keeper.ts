// Keeps each conversation in memory. `MEMORY_TOOL` names the way in which the model gets at it.

import { type Context, FunctionTool, LlmAgent, LOAD_MEMORY, PRELOAD_MEMORY } from '@google/adk';
import { z } from 'zod';

const recall = new FunctionTool({
  name: 'recall',
  description: 'Searches earlier conversations.',
  parameters: z.object({ query: z.string() }),
  execute: async ({ query }, context) => {
    const response = await context?.searchMemory(query);
    return {
      found: response?.memories.flatMap(({ author, content }) =>
        (content.parts ?? []).map(({ text }) => `${author}: ${text}`),
      ),
    };
  },
});

async function remember({ invocationContext }: Context): Promise<undefined> {
  await invocationContext.memoryService?.addSessionToMemory(invocationContext.session);
}

const TOOLS = { recall, load: LOAD_MEMORY, preload: PRELOAD_MEMORY };

export const rootAgent = new LlmAgent({
  name: 'diarist',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the diary.',
  tools: [TOOLS[process.env.MEMORY_TOOL as keyof typeof TOOLS]],
  afterAgentCallback: remember,
});
