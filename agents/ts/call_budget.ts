import { FunctionTool, LlmAgent } from '@google/adk';

const knock = new FunctionTool({
  name: 'knock',
  description: 'Knocks on the door.',
  execute: () => ({ opened: false }),
});

export const rootAgent = new LlmAgent({
  name: 'caller',
  model: 'gemini-2.5-flash',
  instruction: 'Knock until someone opens.',
  tools: [knock],
  // The commands have no flag for the limit, and the default takes 500 requests to reach.
  beforeAgentCallback({ invocationContext: { runConfig } }) {
    if (runConfig) runConfig.maxLlmCalls = 2;
    return undefined;
  },
});
