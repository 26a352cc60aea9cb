import { FunctionTool } from '@google/adk';
import { z } from 'zod';
import { failure, failureFrom, get, post } from '../backend.js';
import { config } from '../config.js';

const orderIdSchema = z.string().describe("The order's id, from the receipt.");

export const getOrder = new FunctionTool({
  name: 'get_order',
  description: 'Looks up an order and what was paid for it.',
  parameters: z.object({ order_id: orderIdSchema }),
  execute: async ({ order_id }) => {
    try {
      const order = await get(`/orders/${encodeURIComponent(order_id)}`, { include: 'payments' });
      return { status: 'ok', order };
    } catch (error) {
      return failureFrom(error);
    }
  },
});

export const refundOrder = new FunctionTool({
  name: 'refund_order',
  description: 'Pays back all or part of an order.',
  parameters: z.object({
    order_id: orderIdSchema,
    amount: z.number().describe("How much to pay back, in the shop's currency, such as 12.50."),
    reason: z.string().describe('Why the customer gets the money back.'),
  }),
  // A refund cannot be taken back, so the model alone may not decide on one.
  requireConfirmation: true,
  execute: async ({ order_id, amount, reason }, context) => {
    // Rounded, since 19.99 * 100 falls just short of 1999 in floating point.
    const amountCents = Math.round(amount * 100);
    if (amountCents <= 0) return failure('The amount must be more than zero.');
    try {
      const refund = await post<{ refund_id: string }>('/refunds', {
        order_id,
        amount_cents: amountCents,
        currency: config.currency,
        reason,
        requested_at: new Date().toISOString(),
      });
      context?.state.set('last_refund_id', refund.refund_id);
      return { status: 'ok', refund_id: refund.refund_id, refunded_cents: amountCents };
    } catch (error) {
      return failureFrom(error);
    }
  },
});
