import { FunctionTool, LlmAgent, Workflow } from '@google/adk';
import { z } from 'zod';

const Verdict = z.object({ grade: z.int(), remark: z.string() });

const tool_5 = new FunctionTool({
  name: 'tool_5',
  description: 'Does job 5.',
  execute: async () => {
    return { done: true };
  },
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  outputSchema: Verdict,
  mode: 'task',
  tools: [tool_5],
});

const workflow_2 = new Workflow({
  name: 'workflow_2',
  description: 'Does job 2.',
  edges: [['START', agent_3]],
});

export const rootAgent = workflow_2;
