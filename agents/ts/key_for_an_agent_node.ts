import assert from 'node:assert';
import { type AuthConfig, FunctionTool, LlmAgent, Workflow } from '@google/adk';

const SIGN_IN: AuthConfig = { authScheme: { type: 'apiKey', in: 'header', name: 'X-Key' }, credentialKey: 'pass' };

const tool_18 = new FunctionTool({
  name: 'tool_18',
  description: 'Does job 18.',
  execute: async (_input, context) => {
    assert(context);
    if (!context.getAuthResponse(SIGN_IN)) {
      context.requestCredential(SIGN_IN);
      return { status: 'needs a key' };
    }
    return { done: true };
  },
});

const agent_17 = new LlmAgent({
  name: 'agent_17',
  description: 'Does job 17.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as agent_17.',
  tools: [tool_18],
});

const workflow_1 = new Workflow({
  name: 'workflow_1',
  description: 'Does job 1.',
  edges: [['START', agent_17]],
});

export const rootAgent = workflow_1;
