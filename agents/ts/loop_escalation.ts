import { FunctionTool, LlmAgent, LoopAgent } from '@google/adk';

const accept = new FunctionTool({
  name: 'accept',
  description: 'Accepts the verse.',
  execute: (_args, context) => {
    if (context) {
      context.actions.escalate = true;
      context.actions.skipSummarization = true;
    }
    return { accepted: true };
  },
});

const poet = new LlmAgent({ name: 'poet', model: 'gemini-2.5-flash', instruction: 'Write a verse.' });

const critic = new LlmAgent({
  name: 'critic',
  model: 'gemini-2.5-flash',
  instruction: 'Accept the verse or ask for another.',
  tools: [accept],
});

export const rootAgent = new LoopAgent({ name: 'polisher', maxIterations: 5, subAgents: [poet, critic] });
