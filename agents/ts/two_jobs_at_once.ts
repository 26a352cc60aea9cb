import { LlmAgent, LongRunningFunctionTool } from '@google/adk';

const tool_2 = new LongRunningFunctionTool({
  name: 'tool_2',
  description: 'Does job 2.',
  execute: async () => {
    return { done: true };
  },
});

const tool_3 = new LongRunningFunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
  execute: async () => {},
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [tool_2, tool_3],
});

export const rootAgent = agent_1;
