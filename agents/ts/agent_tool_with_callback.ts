import { AgentTool, LlmAgent } from '@google/adk';

const model = 'gemini-2.5-flash';
const forecaster = new LlmAgent({ name: 'forecaster', model, instruction: 'Give the forecast.' });
const tidesman = new LlmAgent({
  name: 'tidesman',
  model,
  instruction: 'Give the tide.',
  afterAgentCallback: ({ state }) => void state.set('consulted', true),
});

export const rootAgent = new LlmAgent({
  name: 'skipper',
  model,
  instruction: 'Plan the passage.',
  tools: [forecaster, tidesman].map((agent) => new AgentTool({ agent })),
});
