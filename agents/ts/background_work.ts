import { FunctionTool, LlmAgent } from '@google/adk';

let openDoor = (): void => {};
let firing: Promise<string> | undefined;

const startFiring = new FunctionTool({
  name: 'start_firing',
  description: 'Starts the kiln, which keeps going after the turn.',
  execute: () => {
    firing = new Promise((resolve) => {
      openDoor = () => resolve('glazed');
    });
    return { running: true };
  },
});

const unload = new FunctionTool({
  name: 'unload',
  description: 'Opens the kiln and waits for the pots.',
  execute: async () => {
    openDoor();
    return { pots: await firing };
  },
});

export const rootAgent = new LlmAgent({
  name: 'kiln',
  model: 'gemini-2.5-flash',
  instruction: 'Fire the pots.',
  tools: [startFiring, unload],
});
