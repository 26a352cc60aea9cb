import { LlmAgent } from '@google/adk';

const waiter = new LlmAgent({
  name: 'waiter',
  model: 'gemini-2.5-flash',
  description: 'Takes orders.',
  instruction: ({ agentName, state }) => `As ${agentName}, serve table ${state.get('table')}. Leave {table} as it is.`,
});

export const rootAgent = new LlmAgent({
  name: 'host',
  model: 'gemini-2.5-flash',
  description: 'Seats guests.',
  globalInstruction: 'The inn closes at {closing}.',
  instruction: 'Seat the guests.',
  subAgents: [waiter],
});
