import { LlmAgent } from '@google/adk';

const billing = new LlmAgent({
  name: 'billing',
  model: 'gemini-2.5-flash',
  description: 'Handles invoices.',
  instruction: 'Answer questions about invoices.',
});

const repairs = new LlmAgent({
  name: 'repairs',
  model: 'gemini-2.5-flash',
  description: 'Books repairs.',
  instruction: 'Book a repair.',
});

export const rootAgent = new LlmAgent({
  name: 'front_desk',
  model: 'gemini-2.5-flash',
  description: 'Greets callers.',
  instruction: 'Send each caller to the right colleague.',
  subAgents: [billing, repairs],
});
