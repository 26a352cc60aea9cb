import { FunctionTool, LlmAgent, LoopAgent } from '@google/adk';

const agent_8 = new LlmAgent({
  name: 'agent_8',
  description: 'Does job 8.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_8.',
  outputKey: 'memo_5',
});

const tool_11 = new FunctionTool({
  name: 'tool_11',
  description: 'Does job 11.',
  requireConfirmation: true,
  execute: async () => {
    return { done: true };
  },
});

const agent_9 = new LlmAgent({
  name: 'agent_9',
  description: 'Does job 9.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_9.',
  tools: [tool_11],
});

const loop_6 = new LoopAgent({
  name: 'loop_6',
  description: 'Does job 6.',
  maxIterations: 2,
  subAgents: [agent_8, agent_9],
});

export const rootAgent = loop_6;
