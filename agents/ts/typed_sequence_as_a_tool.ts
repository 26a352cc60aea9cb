import { AgentTool, LlmAgent, SequentialAgent } from '@google/adk';
import { z } from 'zod';

const Verdict = z.object({ grade: z.int(), remark: z.string() });

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  outputSchema: Verdict,
});

const sequence_2 = new SequentialAgent({
  name: 'sequence_2',
  description: 'Does job 2.',
  subAgents: [agent_3],
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [new AgentTool({ agent: sequence_2 })],
});

export const rootAgent = agent_1;
