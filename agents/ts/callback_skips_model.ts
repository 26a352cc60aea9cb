import { LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'doorman',
  model: 'gemini-2.5-flash',
  instruction: 'Let visitors in.',
  beforeModelCallback: ({ context }) =>
    context.state.get('closed') ? { content: { role: 'model', parts: [{ text: 'We are closed.' }] } } : undefined,
});
