import { FunctionTool, LlmAgent, SequentialAgent } from '@google/adk';

const chargeCard = new FunctionTool({
  name: 'charge_card',
  description: "Charges the customer's card.",
  requireConfirmation: true,
  execute: () => ({ charged: true }),
});

const adviser = new LlmAgent({ name: 'adviser', model: 'gemini-2.5-flash', instruction: 'Quote the price.' });

const cashier = new LlmAgent({
  name: 'cashier',
  model: 'gemini-2.5-flash',
  instruction: 'Take the payment.',
  tools: [chargeCard],
});

export const rootAgent = new SequentialAgent({ name: 'checkout', subAgents: [adviser, cashier] });
