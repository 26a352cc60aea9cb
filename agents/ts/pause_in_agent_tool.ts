import { AgentTool, LlmAgent, LongRunningFunctionTool } from '@google/adk';

const askOwner = new LongRunningFunctionTool({
  name: 'ask_owner',
  description: 'Asks the owner, who answers later.',
  execute: () => {},
});

const caretaker = new LlmAgent({
  name: 'caretaker',
  model: 'gemini-2.5-flash',
  description: 'Speaks to the owner.',
  instruction: 'Get permission from the owner.',
  tools: [askOwner],
});

export const rootAgent = new LlmAgent({
  name: 'letting_agent',
  model: 'gemini-2.5-flash',
  instruction: 'Help the tenant.',
  tools: [new AgentTool({ agent: caretaker })],
});
