import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const heat = new FunctionTool({
  name: 'heat',
  description: 'Heats the oven. Returns: The new setting.',
  parameters: z.object({
    degrees: z.number().int().describe('The target in Celsius.'),
    fan: z.boolean().describe('Whether the fan runs, which browns the top sooner.'),
  }),
  execute: ({ degrees, fan }, context) => {
    context?.state.set('degrees', degrees);
    return { degrees, fan };
  },
});

const setTimer = new FunctionTool({
  name: 'set_timer',
  description: 'Sets the timer.',
  parameters: z.object({ minutes: z.number().int().describe('How long it runs.') }),
  execute: ({ minutes }) => ({ minutes }),
});

const moveTray = new FunctionTool({
  name: 'move_tray',
  description: 'Moves the tray.',
  parameters: z.object({ level: z.number().int().describe('The rail, counted from the bottom.') }),
  execute: ({ level }) => ({ level }),
});

export const rootAgent = new LlmAgent({
  name: 'oven',
  model: 'gemini-2.5-flash',
  instruction: 'Work the oven.',
  tools: [heat, setTimer, moveTray],
});
