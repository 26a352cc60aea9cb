import assert from 'node:assert';
import { FunctionTool, JoinNode, LlmAgent, node, RequestInput, Workflow } from '@google/adk';

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const tool_5 = new FunctionTool({
  name: 'tool_5',
  description: 'Does job 5.',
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
  tools: [tool_5],
  subAgents: [agent_4],
});

const question_8 = node(
  async function* () {
    yield new RequestInput({ message: 'What for question_8?' });
  },
  { name: 'question_8' },
);

const fan_2 = new JoinNode({ name: 'fan_2' });

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', agent_3],
    ['START', question_8],
    [agent_3, fan_2],
    [question_8, fan_2],
  ],
});

export const rootAgent = workflow_1;
