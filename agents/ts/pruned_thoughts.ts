import { LlmAgent, TrajectoryThoughtPruningCompactor } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'lock_keeper',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the log.',
  contextCompactors: [new TrajectoryThoughtPruningCompactor({ eventRetentionSize: 2 })],
});
