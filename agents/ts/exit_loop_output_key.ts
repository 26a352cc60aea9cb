import { EXIT_LOOP, LlmAgent, LoopAgent } from '@google/adk';

const setter = new LlmAgent({
  name: 'setter',
  model: 'gemini-2.5-flash',
  instruction: 'Improve the headline, or leave the loop.',
  tools: [EXIT_LOOP],
  outputKey: 'headline',
});

const press = new LoopAgent({ name: 'press', description: 'Sets headlines.', maxIterations: 3, subAgents: [setter] });

export const rootAgent = new LlmAgent({
  name: 'print_shop',
  model: 'gemini-2.5-flash',
  instruction: 'Take the order.',
  subAgents: [press],
});
