import { FunctionTool, LlmAgent } from '@google/adk';
import { feature } from './support/feature.ts';

const readBooking = new FunctionTool({
  name: 'read_booking',
  description: 'Reads what the caller sent along with the request.',
  execute: (_args, context) => ({
    sent: feature(context?.invocationContext.runConfig ?? {}, 'a2aMetadata', 'a2aRequestMetadata'),
  }),
});

export const rootAgent = new LlmAgent({
  name: 'concierge',
  model: 'gemini-2.5-flash',
  instruction: 'Greet the guest.',
  tools: [readBooking],
});
