import assert from 'node:assert';
import { FunctionTool, LlmAgent, node, RequestInput, Workflow } from '@google/adk';

const node_7 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_7' },
);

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

const question_4 = node(
  async function* () {
    yield new RequestInput({ message: 'What for question_4?' });
  },
  { name: 'question_4' },
);

const question_5 = node(
  async function* () {
    yield new RequestInput({ message: 'What for question_5?' });
  },
  { name: 'question_5' },
);

const node_6 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_6' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', node_7],
    [node_7, agent_2],
    [agent_2, question_4],
    [question_4, question_5],
    [question_5, node_6],
  ],
});

export const rootAgent = workflow_1;
