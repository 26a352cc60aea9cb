import { FunctionTool, LlmAgent, ParallelAgent } from '@google/adk';

const tool_3 = new FunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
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
  tools: [tool_3],
});

const tool_5 = new FunctionTool({
  name: 'tool_5',
  description: 'Does job 5.',
  requireConfirmation: true,
  execute: async () => {
    return { done: true };
  },
});

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
  tools: [tool_5],
});

const parallel_1 = new ParallelAgent({
  name: 'parallel_1',
  description: 'Does job 1.',
  subAgents: [agent_2, agent_4],
});

export const rootAgent = parallel_1;
