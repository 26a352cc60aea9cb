import assert from 'node:assert';
import { FunctionTool, LlmAgent } from '@google/adk';

const agent_11 = new LlmAgent({
  name: 'agent_11',
  description: 'Does job 11.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_11.',
});

const tool_13 = new FunctionTool({
  name: 'tool_13',
  description: 'Does job 13.',
  execute: async (_input, context) => {
    assert(context);
    if (!context.toolConfirmation) {
      context.requestConfirmation({ hint: 'Go ahead?' });
      return { status: 'waiting' };
    }
    return { done: true };
  },
});

const tool_14 = new FunctionTool({
  name: 'tool_14',
  description: 'Does job 14.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.transferToAgent = 'agent_11';
    return { done: true };
  },
});

const agent_8 = new LlmAgent({
  name: 'agent_8',
  description: 'Does job 8.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_8.',
  tools: [tool_13, tool_14],
  subAgents: [agent_11],
});

export const rootAgent = agent_8;
