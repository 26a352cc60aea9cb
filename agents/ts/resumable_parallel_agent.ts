import { App, LlmAgent, ParallelAgent } from '@google/adk';

const agent_12 = new LlmAgent({
  name: 'agent_12',
  description: 'Does job 12.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_12.',
});

const parallel_10 = new ParallelAgent({
  name: 'parallel_10',
  description: 'Does job 10.',
  subAgents: [agent_12],
});

export const app = new App({
  name: 'resumable_parallel_agent',
  rootAgent: parallel_10,
  resumabilityConfig: { isResumable: true },
});
