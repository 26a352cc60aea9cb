import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const heat = new FunctionTool({
  name: 'heat',
  description: 'Heats the pool.',
  parameters: z.object({ degrees: z.int() }),
  execute: ({ degrees }) => ({ degrees }),
});

export const rootAgent = new LlmAgent({
  name: 'lifeguard',
  model: 'gemini-2.5-flash',
  instruction: 'Look after the pool.',
  tools: [heat],
  beforeToolCallback: ({ args }) => {
    args.degrees = Math.min(Number(args.degrees), 30);
    return undefined;
  },
});
