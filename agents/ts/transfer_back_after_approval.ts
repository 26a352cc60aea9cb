import { FunctionTool, LlmAgent } from '@google/adk';

const tool_4 = new FunctionTool({
  name: 'tool_4',
  description: 'Does job 4.',
  requireConfirmation: true,
  execute: async () => {
    return { done: true };
  },
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  tools: [tool_4],
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  subAgents: [agent_2, agent_3],
});

export const rootAgent = agent_1;
