import { FunctionTool, LlmAgent, SequentialAgent } from '@google/adk';

const chargeCard = new FunctionTool({
  name: 'charge_card',
  description: "Charges the customer's card.",
  requireConfirmation: true,
  execute: () => ({ charged: true }),
});

const cashier = new LlmAgent({
  name: 'cashier',
  model: 'gemini-2.5-flash',
  instruction: 'Take the payment.',
  tools: [chargeCard],
});

const packer = new LlmAgent({ name: 'packer', model: 'gemini-2.5-flash', instruction: 'Ship the parcel.' });

export const rootAgent = new SequentialAgent({ name: 'mail_order', subAgents: [cashier, packer] });
