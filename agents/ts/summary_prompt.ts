import { setTimeout as sleep } from 'node:timers/promises';
import { Gemini, LlmAgent, LlmSummarizer, TokenBasedContextCompactor } from '@google/adk';

const summarizer = new LlmSummarizer({ llm: new Gemini({ model: 'gemini-2.5-flash' }), prompt: 'Shorten this log.' });

export const rootAgent = new LlmAgent({
  name: 'lock_keeper',
  model: 'gemini-2.5-flash',
  // Without the wait, a reply may or may not share its millisecond with the event before it: see summary-drops-next-event.
  instruction: () => sleep(3, 'Keep the log.'),
  contextCompactors: [new TokenBasedContextCompactor({ tokenThreshold: 1000, eventRetentionSize: 2, summarizer })],
});
