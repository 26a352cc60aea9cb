import { LlmAgent } from '@google/adk';
import { config } from './config.js';
import { billingPrompt, frontDeskPrompt, repairsPrompt } from './prompts.js';
import { getOrder, refundOrder } from './tools/billing.js';
import { bookRepair, cancelRepair, listRepairSlots } from './tools/repairs.js';
import { addToCart, checkout, searchParts, viewCart } from './tools/shop.js';

const repairsAgent = new LlmAgent({
  name: 'repairs',
  model: config.model,
  description: 'Books and cancels repairs in the workshop.',
  instruction: repairsPrompt,
  tools: [listRepairSlots, bookRepair, cancelRepair],
});

const billingAgent = new LlmAgent({
  name: 'billing',
  model: config.model,
  description: 'Looks up past orders and refunds them.',
  instruction: billingPrompt,
  tools: [getOrder, refundOrder],
});

export const rootAgent = new LlmAgent({
  name: 'front_desk',
  model: config.model,
  description: 'Sells parts and sends customers to the right specialist.',
  instruction: frontDeskPrompt,
  tools: [searchParts, addToCart, viewCart, checkout],
  subAgents: [repairsAgent, billingAgent],
});
