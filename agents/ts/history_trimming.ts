import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'goldfish',
  model: 'gemini-2.5-flash',
  instruction: 'Chat.',
  beforeModelCallback: ({ request }) => {
    request.contents = request.contents.slice(-3);
    return undefined;
  },
});
