import { App, LlmAgent, LongRunningFunctionTool, SequentialAgent } from '@google/adk';

const tool_3 = new LongRunningFunctionTool({
  name: 'tool_3',
  description: 'Does job 3.',
  execute: async () => {},
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  tools: [tool_3],
});

const sequence_1 = new SequentialAgent({
  name: 'sequence_1',
  description: 'Does job 1.',
  subAgents: [agent_2],
  beforeAgentCallback: (context) => {
    context.state.set('sequence_1_before_agent', true);
    return undefined;
  },
});

export const app = new App({
  name: 'resumed_under_a_callback',
  rootAgent: sequence_1,
  resumabilityConfig: { isResumable: true },
});
