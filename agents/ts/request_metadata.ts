import { FunctionTool, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const readBooking = new FunctionTool({
  name: 'read_booking',
  description: 'Reads what the caller sent along with the request.',
  execute: (_args, context) => {
    const metadata = feature<Record<string, unknown>>(
      context?.invocationContext.runConfig ?? {},
      'customMetadata',
      'a2aRequestMetadata',
    );
    return { sent: metadata.a2a_metadata };
  },
});

export const rootAgent = new LlmAgent({
  name: 'concierge',
  model: 'gemini-2.5-flash',
  instruction: 'Greet the guest.',
  tools: [readBooking],
});
