import { App, FunctionTool, LlmAgent, ParallelAgent } from '@google/adk';

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
});

const tool_4 = new FunctionTool({
  name: 'tool_4',
  description: 'Does job 4.',
  requireConfirmation: true,
  execute: async () => {
    return { done: true };
  },
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  tools: [tool_4],
});

const parallel_1 = new ParallelAgent({
  name: 'parallel_1',
  description: 'Does job 1.',
  subAgents: [agent_2, agent_3],
});

export const app = new App({
  name: 'resumable_parallel',
  rootAgent: parallel_1,
  resumabilityConfig: { isResumable: true },
});
