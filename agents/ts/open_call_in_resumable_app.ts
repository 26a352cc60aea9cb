import { App, FunctionTool, LlmAgent, LongRunningFunctionTool } from '@google/adk';

const tool_2 = new LongRunningFunctionTool({
  name: 'tool_2',
  description: 'Does job 2.',
  execute: async () => {},
});

const tool_3 = new FunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
  execute: async () => {
    return { done: true };
  },
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [tool_2, tool_3],
});

export const app = new App({
  name: 'open_call_in_resumable_app',
  rootAgent: agent_1,
  resumabilityConfig: { isResumable: true },
});
