import assert from 'node:assert';
import { FunctionTool, LlmAgent, Workflow } from '@google/adk';

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const tool_7 = new FunctionTool({
  name: 'tool_7',
  description: 'Does job 7.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.transferToAgent = 'agent_4';
    return { done: true };
  },
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  outputKey: 'memo_2',
  tools: [tool_7],
  subAgents: [agent_4],
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_3]],
});

export const rootAgent = workflow_1;
