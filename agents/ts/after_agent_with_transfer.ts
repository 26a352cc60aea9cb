import { type Context, LlmAgent } from '@google/adk';

function logCall({ state }: Context): undefined {
  state.set('logged', true);
}

const sales = new LlmAgent({
  name: 'sales',
  model: 'gemini-2.5-flash',
  description: 'Quotes prices.',
  instruction: 'Quote a price.',
});

export const rootAgent = new LlmAgent({
  name: 'switchboard',
  model: 'gemini-2.5-flash',
  instruction: 'Put the caller through.',
  subAgents: [sales],
  afterAgentCallback: logCall,
});
