import { createEvent, LlmAgent, node, Workflow } from '@google/adk';
import { z } from 'zod';

const Job = z.object({ subject: z.string() });

const node_4 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_4' },
);

const fork_3 = node(
  async () => {
    return createEvent({ output: 'fork_3 ran', route: 'elsewhere' });
  },
  { name: 'fork_3' },
);

const workflow_2 = new Workflow({
  name: 'workflow_2',
  description: 'Does job 2.',
  inputSchema: Job,
  edges: [
    ['START', fork_3],
    [fork_3, { node_4: node_4 }],
  ],
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [workflow_2],
});

export const rootAgent = agent_1;
