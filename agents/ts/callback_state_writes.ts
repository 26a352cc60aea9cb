import { type Context, LlmAgent } from '@google/adk';

function mark({ state }: Context, ...keys: string[]): undefined {
  for (const key of keys) state.set(key, true);
}

export const rootAgent = new LlmAgent({
  name: 'diarist',
  model: 'gemini-2.5-flash',
  instruction: 'Describe the day.',
  beforeAgentCallback: (context) => mark(context, 'woke'),
  beforeModelCallback: ({ context }) => mark(context, 'thought'),
  afterModelCallback: ({ context }) => mark(context, 'spoke', 'temp:aside'),
  afterAgentCallback: (context) => mark(context, 'slept'),
});
