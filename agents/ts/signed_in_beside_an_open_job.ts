import assert from 'node:assert';
import { type AuthConfig, LlmAgent, LongRunningFunctionTool } from '@google/adk';

const SIGN_IN: AuthConfig = { authScheme: { type: 'apiKey', in: 'header', name: 'X-Key' }, credentialKey: 'pass' };

const start_export = new LongRunningFunctionTool({
  name: 'start_export',
  description: 'Starts an export.',
  execute: async (_input, context) => {
    assert(context);
    if (!context.getAuthResponse(SIGN_IN)) {
      context.requestCredential(SIGN_IN);
      return { status: 'needs a key' };
    }
  },
});

const start_backup = new LongRunningFunctionTool({
  name: 'start_backup',
  description: 'Starts a backup.',
  execute: async () => {},
});

const dispatcher = new LlmAgent({
  name: 'dispatcher',
  description: 'Starts jobs.',
  model: 'gemini-2.5-flash',
  instruction: 'Act as dispatcher.',
  tools: [start_export, start_backup],
});

export const rootAgent = dispatcher;
