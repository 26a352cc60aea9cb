import { LlmAgent, LongRunningFunctionTool } from '@google/adk';

const tool_10 = new LongRunningFunctionTool({
  name: 'tool_10',
  description: 'Does job 10.',
  execute: async () => {
    return '';
  },
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [tool_10],
});

export const rootAgent = agent_1;
