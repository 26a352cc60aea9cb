import { LlmAgent, node, Workflow } from '@google/adk';
import { z } from 'zod';

const Verdict = z.object({ grade: z.int(), remark: z.string() });

const Job = z.object({ subject: z.string() });

const node_4 = node(
  async () => {
    return { done: true };
  },
  { name: 'node_4' },
);

const workflow_3 = new Workflow({
  name: 'workflow_3',
  description: 'Does job 3.',
  inputSchema: Job,
  edges: [['START', node_4]],
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  outputSchema: Verdict,
  tools: [workflow_3],
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_2]],
});

export const rootAgent = workflow_1;
