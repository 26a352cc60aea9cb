import assert from 'node:assert';
import { type AuthConfig, FunctionTool, LlmAgent, SequentialAgent } from '@google/adk';

const SIGN_IN: AuthConfig = { authScheme: { type: 'apiKey', in: 'header', name: 'X-Key' }, credentialKey: 'pass' };

const tool_4 = new FunctionTool({
  name: 'tool_4',
  description: 'Does job 4.',
  execute: async (_input, context) => {
    assert(context);
    if (!context.getAuthResponse(SIGN_IN)) {
      context.requestCredential(SIGN_IN);
      return { status: 'needs a key' };
    }
    return { done: true };
  },
});

const agent_3 = new LlmAgent({
  name: 'agent_3',
  description: 'Does job 3.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_3.',
  tools: [tool_4],
});

const agent_2 = new LlmAgent({
  name: 'agent_2',
  description: 'Does job 2.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_2.',
  subAgents: [agent_3],
});

const sequence_1 = new SequentialAgent({
  name: 'sequence_1',
  description: 'Does job 1.',
  subAgents: [agent_2],
});

export const rootAgent = sequence_1;
