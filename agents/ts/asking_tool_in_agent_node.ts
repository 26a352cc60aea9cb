import { LlmAgent, node, RequestInput, Workflow } from '@google/adk';
import { z } from 'zod';

const askSize = node(
  function* () {
    yield new RequestInput({ message: 'Which size?' });
  },
  { name: 'ask_size' },
);

const fitting = new Workflow({
  name: 'fitting',
  description: 'Finds out what fits.',
  inputSchema: z.object({ garment: z.string() }),
  edges: [['START', askSize]],
});

const tailor = new LlmAgent({
  name: 'tailor',
  model: 'gemini-2.5-flash',
  instruction: 'Take the order.',
  tools: [fitting],
});

export const rootAgent = new Workflow({ name: 'shop', edges: [['START', tailor]] });
