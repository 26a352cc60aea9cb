import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'printer',
  model: 'gemini-2.5-flash',
  instruction: `Print labels for {{shop}}{branch?}. Keep \${cost} and \\{size} as they are.`,
});
