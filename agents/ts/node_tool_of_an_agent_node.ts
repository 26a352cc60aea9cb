import { LlmAgent, node, Workflow } from '@google/adk';
import { z } from 'zod';

const Job = z.object({ subject: z.string() });

const node_10 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_10' },
);

const workflow_9 = new Workflow({
  name: 'workflow_9',
  description: 'Does job 9.',
  inputSchema: Job,
  edges: [['START', node_10]],
});

const agent_7 = new LlmAgent({
  name: 'agent_7',
  description: 'Does job 7.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_7.',
  tools: [workflow_9],
});

const node_11 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_11' },
);

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [
    ['START', agent_7],
    [agent_7, node_11],
  ],
});

export const rootAgent = workflow_1;
