import assert from 'node:assert';
import { FunctionTool, LlmAgent, SequentialAgent, Workflow } from '@google/adk';

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const agent_5 = new LlmAgent({
  name: 'agent_5',
  description: 'Does job 5.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_5.',
});

const sequence_3 = new SequentialAgent({
  name: 'sequence_3',
  description: 'Does job 3.',
  subAgents: [agent_4, agent_5],
});

const tool_6 = new FunctionTool({
  name: 'tool_6',
  description: 'Does job 6.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.transferToAgent = 'sequence_3';
    return { done: true };
  },
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  tools: [tool_6],
  subAgents: [sequence_3],
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_2]],
});

export const rootAgent = workflow_1;
