import { LlmAgent, LongRunningFunctionTool } from '@google/adk';

const callTowTruck = new LongRunningFunctionTool({
  name: 'call_tow_truck',
  description: 'Calls a tow truck, which takes a while.',
  execute: () => ({ status: 'on its way' }),
});

const rentals = new LlmAgent({
  name: 'rentals',
  model: 'gemini-2.5-flash',
  description: 'Lends cars.',
  instruction: 'Offer a spare car.',
});

export const rootAgent = new LlmAgent({
  name: 'breakdown_line',
  model: 'gemini-2.5-flash',
  instruction: 'Help the driver.',
  tools: [callTowTruck],
  subAgents: [rentals],
});
