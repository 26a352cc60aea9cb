import { setTimeout as sleep } from 'node:timers/promises';
import { FunctionTool, Gemini, LlmAgent, LlmSummarizer, TokenBasedContextCompactor } from '@google/adk';
import { z } from 'zod';

const readGauge = new FunctionTool({
  name: 'read_gauge',
  description: 'Reads the river gauge.',
  parameters: z.object({ place: z.string() }),
  execute: ({ place }) => ({ place, metres: 3 }),
});

const summarizer = new LlmSummarizer({ llm: new Gemini({ model: 'gemini-2.5-flash' }) });

export const rootAgent = new LlmAgent({
  name: 'lock_keeper',
  model: 'gemini-2.5-flash',
  // Without the wait, a reply may or may not share its millisecond with the event before it: see summary-drops-next-event.
  instruction: () => sleep(3, 'Keep the log.'),
  tools: [readGauge],
  contextCompactors: [new TokenBasedContextCompactor({ tokenThreshold: 1000, eventRetentionSize: 2, summarizer })],
});
