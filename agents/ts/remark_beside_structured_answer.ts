import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const Verdict = z.object({ grade: z.int(), remark: z.string() });

const tool_7 = new FunctionTool({
  name: 'tool_7',
  description: 'Does job 7.',
  execute: async () => {
    return { done: true };
  },
});

const agent_6 = new LlmAgent({
  name: 'agent_6',
  description: 'Does job 6.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_6.',
  outputSchema: Verdict,
  tools: [tool_7],
});

export const rootAgent = agent_6;
