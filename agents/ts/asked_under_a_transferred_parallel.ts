import { App, FunctionTool, LlmAgent, ParallelAgent } from '@google/adk';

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

const parallel_2 = new ParallelAgent({
  name: 'parallel_2',
  description: 'Does job 2.',
  subAgents: [agent_3],
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  subAgents: [parallel_2],
});

export const app = new App({
  name: 'asked_under_a_transferred_parallel',
  rootAgent: agent_1,
  resumabilityConfig: { isResumable: true },
});
