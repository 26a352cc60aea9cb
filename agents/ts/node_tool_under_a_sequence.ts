import { LlmAgent, node, SequentialAgent, Workflow } from '@google/adk';
import { z } from 'zod';

const Job = z.object({ subject: z.string() });

const node_14 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_14' },
);

const workflow_13 = new Workflow({
  name: 'workflow_13',
  description: 'Does job 13.',
  inputSchema: Job,
  edges: [['START', node_14]],
});

const agent_12 = new LlmAgent({
  name: 'agent_12',
  description: 'Does job 12.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_12.',
  tools: [workflow_13],
});

const sequence_11 = new SequentialAgent({
  name: 'sequence_11',
  description: 'Does job 11.',
  subAgents: [agent_12],
});

export const rootAgent = sequence_11;
