import { LlmAgent } from '@google/adk';
import { z } from 'zod';

export const rootAgent = new LlmAgent({
  name: 'logger',
  model: 'gemini-2.5-flash',
  instruction: 'Give the speed.',
  generateContentConfig: { temperature: 0.25 },
  outputSchema: z.object({ knots: z.int() }),
  outputKey: 'speed',
});
