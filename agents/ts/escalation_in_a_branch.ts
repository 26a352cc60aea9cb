import assert from 'node:assert';
import { FunctionTool, LlmAgent, ParallelAgent } from '@google/adk';

const tool_14 = new FunctionTool({
  name: 'tool_14',
  description: 'Does job 14.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.escalate = true;
    return { done: true };
  },
});

const agent_8 = new LlmAgent({
  name: 'agent_8',
  description: 'Does job 8.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_8.',
  tools: [tool_14],
});

const parallel_2 = new ParallelAgent({
  name: 'parallel_2',
  description: 'Does job 2.',
  subAgents: [agent_8],
});

export const rootAgent = parallel_2;
