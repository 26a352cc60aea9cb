import { FunctionTool, LlmAgent, Workflow } from '@google/adk';

const tool_6 = new FunctionTool({
  name: 'tool_6',
  description: 'Does job 6.',
  execute: async () => {
    return { done: true };
  },
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  tools: [tool_6],
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  includeContents: 'default',
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', agent_2],
    [agent_2, agent_3],
  ],
});

export const rootAgent = workflow_1;
