import { LlmAgent, node, Workflow } from '@google/adk';
import { z } from 'zod';

const Job = z.object({ subject: z.string() });

const node_3 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_3' },
);

const workflow_2 = new Workflow({
  name: 'workflow_2',
  description: 'Does job 2.',
  inputSchema: Job,
  edges: [['START', node_3]],
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [workflow_2],
});

export const rootAgent = agent_1;
