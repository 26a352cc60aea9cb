import { LlmAgent, LongRunningFunctionTool, ParallelAgent } from '@google/adk';

const agent_7 = new LlmAgent({
  name: 'agent_7',
  description: 'Does job 7.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_7.',
});

const tool_10 = new LongRunningFunctionTool({
  name: 'tool_10',
  description: 'Does job 10.',
  execute: async () => {
    return { done: true };
  },
});

const agent_9 = new LlmAgent({
  name: 'agent_9',
  description: 'Does job 9.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_9.',
  tools: [tool_10],
});

const parallel_1 = new ParallelAgent({
  name: 'parallel_1',
  description: 'Does job 1.',
  subAgents: [agent_7, agent_9],
});

export const rootAgent = parallel_1;
