import { BuiltInCodeExecutor, LlmAgent } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'abacus',
  model: 'gemini-2.5-flash',
  instruction: 'Compute with code.',
  codeExecutor: new BuiltInCodeExecutor(),
});
