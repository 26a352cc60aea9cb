import { FunctionTool, LlmAgent } from '@google/adk';

const findRoom = new FunctionTool({
  name: 'find_room',
  description: 'Finds a free room.',
  execute: () => ({ room: 12 }),
});

const porter = new LlmAgent({
  name: 'porter',
  model: 'gemini-2.5-flash',
  description: 'Carries bags.',
  instruction: 'Carry the bags.',
});

export const rootAgent = new LlmAgent({
  name: 'reception',
  model: 'gemini-2.5-flash',
  instruction: 'Check the guest in.',
  tools: [findRoom],
  subAgents: [porter],
  beforeModelCallback: ({ context }) => {
    context.state.set('busy', true);
    return undefined;
  },
});
