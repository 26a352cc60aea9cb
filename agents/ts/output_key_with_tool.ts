import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const countVotes = new FunctionTool({
  name: 'count_votes',
  description: 'Counts the votes for each motion.',
  parameters: z.object({ votes: z.record(z.string(), z.number().int()) }),
  execute: ({ votes }) => ({ cast: Object.values(votes).reduce((sum, count) => sum + count, 0) }),
});

export const rootAgent = new LlmAgent({
  name: 'secretary',
  model: 'gemini-2.5-flash',
  instruction: 'Write the minutes.',
  tools: [countVotes],
  outputKey: 'minutes',
});
