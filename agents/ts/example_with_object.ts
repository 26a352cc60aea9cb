import { ExampleTool, LlmAgent } from '@google/adk';

const example = {
  input: { role: 'user', parts: [{ text: 'Send it to Ely' }] },
  output: [
    { role: 'model', parts: [{ functionCall: { name: 'ship', args: { to: { town: 'Ely' }, insured: true } } }] },
  ],
};

export const rootAgent = new LlmAgent({
  name: 'courier',
  model: 'gemini-3.5-flash',
  instruction: 'Ship parcels.',
  tools: [new ExampleTool([example])],
});
