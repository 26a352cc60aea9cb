import { setTimeout as sleep } from 'node:timers/promises';
import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const sighting = z.object({ bird: z.string(), seen: z.int() });

const count = new FunctionTool({
  name: 'count',
  description: "Records a count under the bird's own key.",
  parameters: sighting,
  execute: async ({ bird, seen }, context) => {
    await sleep(0);
    context?.state.set(bird, seen);
    return { recorded: bird };
  },
});

const listBird = new FunctionTool({
  name: 'list_bird',
  description: 'Records a count in the shared list.',
  parameters: sighting,
  execute: async ({ bird, seen }, context) => {
    await sleep(0);
    context?.state.set('birds', { [bird]: seen });
    return { listed: bird };
  },
});

export const rootAgent = new LlmAgent({
  name: 'tally',
  model: 'gemini-2.5-flash',
  instruction: 'Count the birds.',
  tools: [count, listBird],
});
