import assert from 'node:assert';
import { FunctionTool, LlmAgent, SequentialAgent } from '@google/adk';

const tool_3 = new FunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.skipSummarization = true;
    return { done: true };
  },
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
  includeContents: 'none',
});

const sequence_1 = new SequentialAgent({
  name: 'sequence_1',
  description: 'Does job 1.',
  subAgents: [agent_2, agent_4],
});

export const rootAgent = sequence_1;
