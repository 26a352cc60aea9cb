import { LlmAgent, UnsafeLocalCodeExecutor } from '@google/adk';

export const rootAgent = new LlmAgent({
  name: 'surveyor',
  model: 'gemini-2.5-flash',
  instruction: 'Measure fields with code.',
  codeExecutor: new UnsafeLocalCodeExecutor(),
});
