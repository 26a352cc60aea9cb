import assert from 'node:assert';
import { FunctionTool, LlmAgent, type NodeContext, node, RequestInput, Workflow } from '@google/adk';

const agent_4 = new LlmAgent({
  name: 'agent_4',
  description: 'Does job 4.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_4.',
});

const tool_3 = new FunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
  execute: async (_input, context) => {
    assert(context);
    context.actions.transferToAgent = 'agent_4';
    return { done: true };
  },
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  tools: [tool_3],
  subAgents: [agent_4],
});

const question_5 = node(
  async function* (context: NodeContext) {
    if ('question_5' in context.resumeInputs) yield { told: context.resumeInputs.question_5 };
    else yield new RequestInput({ message: 'What for question_5?', interruptId: 'question_5' });
  },
  { name: 'question_5', rerunOnResume: true },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', agent_2],
    [agent_2, question_5],
  ],
});

export const rootAgent = workflow_1;
