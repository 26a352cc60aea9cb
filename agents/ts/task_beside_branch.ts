import { LlmAgent, node, Workflow } from '@google/adk';

const joiner = new LlmAgent({
  name: 'joiner',
  model: 'gemini-2.5-flash',
  instruction: 'Take the order.',
  mode: 'task',
});

const sweep = node(() => ({ swept: true }), { name: 'sweep' });

export const rootAgent = new Workflow({
  name: 'workshop',
  edges: [
    ['START', joiner],
    ['START', sweep],
  ],
  maxConcurrency: 1,
});
