import { AgentTool, FunctionTool, LlmAgent } from '@google/adk';

const porter = new LlmAgent({
  name: 'porter',
  model: 'gemini-2.5-flash',
  description: 'Finds out who is in.',
  instruction: 'Ring until someone answers.',
  tools: [new FunctionTool({ name: 'ring', description: 'Rings the bell.', execute: () => ({ answered: false }) })],
});

export const rootAgent = new LlmAgent({
  name: 'caller',
  model: 'gemini-2.5-flash',
  instruction: 'Ask the porter.',
  tools: [new AgentTool({ agent: porter })],
  // The commands have no flag for the limit.
  beforeAgentCallback({ invocationContext: { runConfig } }) {
    if (runConfig) runConfig.maxLlmCalls = 2;
    return undefined;
  },
});
