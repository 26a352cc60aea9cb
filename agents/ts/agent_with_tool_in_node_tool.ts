import { FunctionTool, LlmAgent, Workflow } from '@google/adk';
import { z } from 'zod';

const Job = z.object({ subject: z.string() });

const tool_4 = new FunctionTool({
  name: 'tool_4',
  description: 'Does job 4.',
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

const workflow_2 = new Workflow({
  name: 'workflow_2',
  description: 'Does job 2.',
  inputSchema: Job,
  edges: [['START', agent_3]],
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [workflow_2],
});

export const rootAgent = agent_1;
