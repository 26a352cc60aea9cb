import { LlmAgent } from '@google/adk';
import { z } from 'zod';

const model = 'gemini-2.5-flash';
const logger = new LlmAgent({
  name: 'logger',
  model,
  instruction: 'Give the speed.',
  outputSchema: z.object({ knots: z.int() }),
});

export const rootAgent = new LlmAgent({ name: 'skipper', model, instruction: 'Run the ship.', subAgents: [logger] });
