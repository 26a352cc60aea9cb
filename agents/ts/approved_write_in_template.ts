import assert from 'node:assert';
import { FunctionTool, LlmAgent } from '@google/adk';

const tool_2 = new FunctionTool({
  name: 'tool_2',
  description: 'Does job 2.',
  requireConfirmation: true,
  execute: async (_input, context) => {
    assert(context);
    context.state.set('memo', 'paid');
    return { done: true };
  },
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1. The order is {memo}.',
  tools: [tool_2],
});

export const rootAgent = agent_1;
