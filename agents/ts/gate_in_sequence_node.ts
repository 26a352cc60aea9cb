import { FunctionTool, LlmAgent, type NodeContext, node, SequentialAgent, Workflow } from '@google/adk';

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

const till = new SequentialAgent({ name: 'till', subAgents: [cashier] });

const printReceipt = node((_context: NodeContext, payment: unknown) => ({ payment: payment ?? null }), {
  name: 'print_receipt',
});

export const rootAgent = new Workflow({ name: 'shop', edges: [['START', till, printReceipt]] });
