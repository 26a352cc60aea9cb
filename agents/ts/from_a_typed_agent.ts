import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const Verdict = z.object({ grade: z.int(), remark: z.string() });

const tool_7 = new FunctionTool({
  name: 'tool_7',
  description: 'Does job 7.',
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
  tools: [tool_7],
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  outputSchema: Verdict,
  subAgents: [agent_2],
});

export const rootAgent = agent_1;
