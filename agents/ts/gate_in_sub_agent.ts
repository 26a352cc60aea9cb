import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const openBox = new FunctionTool({
  name: 'open_box',
  description: 'Opens a deposit box.',
  parameters: z.object({ box: z.int() }),
  requireConfirmation: true,
  execute: ({ box }, context) => {
    context?.state.set('opened', [...(context.state.get<number[]>('opened') ?? []), box]);
    return { opened: box };
  },
});

const clerk = new LlmAgent({
  name: 'clerk',
  model: 'gemini-2.5-flash',
  description: 'Checks appointments.',
  instruction: 'Check the appointment, then pass the visitor on.',
});

const keeper = new LlmAgent({
  name: 'keeper',
  model: 'gemini-2.5-flash',
  description: 'Opens deposit boxes.',
  instruction: "Open the visitor's box.",
  tools: [openBox],
});

export const rootAgent = new LlmAgent({
  name: 'lobby',
  model: 'gemini-2.5-flash',
  description: 'Receives visitors.',
  instruction: 'Send visitors to the clerk.',
  subAgents: [clerk, keeper],
});
