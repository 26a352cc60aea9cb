import { LlmAgent, LongRunningFunctionTool } from '@google/adk';
import { z } from 'zod';

const tool_3 = new LongRunningFunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
  parameters: z.object({ labels: z.array(z.string()) }),
  execute: async () => {},
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  tools: [tool_3],
});

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  subAgents: [agent_2, agent_4],
});

export const rootAgent = agent_1;
