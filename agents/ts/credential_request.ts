import assert from 'node:assert';
import { type AuthConfig, FunctionTool, LlmAgent } from '@google/adk';

const SIGN_IN: AuthConfig = { authScheme: { type: 'apiKey', in: 'header', name: 'X-Key' }, credentialKey: 'pass' };

const tool_2 = new FunctionTool({
  name: 'tool_2',
  description: 'Does job 2.',
  execute: async (_input, context) => {
    assert(context);
    if (!context.getAuthResponse(SIGN_IN)) {
      context.requestCredential(SIGN_IN);
      return { status: 'needs a key' };
    }
    return { done: true };
  },
});

const agent_1 = new LlmAgent({
  name: 'agent_1',
  description: 'Does job 1.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_1.',
  tools: [tool_2],
});

export const rootAgent = agent_1;
