import { type AuthConfig, FunctionTool, LlmAgent, LongRunningFunctionTool } from '@google/adk';
import { z } from 'zod';

const SIGN_IN: AuthConfig = {
  authScheme: { type: 'apiKey', in: 'header', name: 'X-Pass' },
  credentialKey: 'reader_pass',
};

const readDeed = new FunctionTool({
  name: 'read_deed',
  description: 'Reads a deed, for readers with a pass.',
  execute: (_args, context) => {
    context?.requestCredential(SIGN_IN);
    return { status: 'needs a pass' };
  },
});

const orderScan = new LongRunningFunctionTool({
  name: 'order_scan',
  description: 'Orders a scan, which takes a while.',
  parameters: z.object({ page: z.int() }),
  execute: ({ page }) => ({ status: 'queued', page }),
});

const askArchivist = new LongRunningFunctionTool({
  name: 'ask_archivist',
  description: 'Leaves a question for the archivist.',
  parameters: z.object({ question: z.string() }),
  execute: ({ question }, context) => {
    context?.state.set('question', question);
  },
});

export const rootAgent = new LlmAgent({
  name: 'archive',
  model: 'gemini-2.5-flash',
  instruction: 'Help readers in the archive.',
  tools: [readDeed, orderScan, askArchivist],
});
