import { type Context, FunctionTool } from '@google/adk';
import { z } from 'zod';
import { failure, failureFrom, get, post } from '../backend.js';
import { config } from '../config.js';

// More hits than this make for an answer that nobody reads.
const MAX_HITS = 5;

interface Part {
  sku: string;
  name: string;
  price_cents: number;
  stock: number;
}

type CartLine = Omit<Part, 'stock'> & { quantity: number };

const cartOf = (context?: Context) => context?.state.get<CartLine[]>('cart') ?? [];

const totalCents = (cart: CartLine[]) => cart.reduce((sum, line) => sum + line.price_cents * line.quantity, 0);

export const searchParts = new FunctionTool({
  name: 'search_parts',
  description: 'Searches the catalogue for parts and accessories.',
  parameters: z.object({
    query: z.string().describe('What the customer is looking for, in a few words.'),
  }),
  execute: async ({ query }) => {
    try {
      const { parts } = await get<{ parts: Part[] }>('/parts', { q: query, limit: MAX_HITS });
      return { status: 'ok', parts: parts.toSorted((a, b) => a.price_cents - b.price_cents) };
    } catch (error) {
      return failureFrom(error);
    }
  },
});

export const addToCart = new FunctionTool({
  name: 'add_to_cart',
  description: "Puts a part in the customer's cart, if enough are in stock.",
  parameters: z.object({
    sku: z.string().describe("The part's SKU, from a search."),
    quantity: z.number().int().default(1).describe('How many to add.'),
  }),
  execute: async ({ sku, quantity }, context) => {
    if (quantity < 1) return failure('The quantity must be at least 1.');
    try {
      const part = await get<Part>(`/parts/${encodeURIComponent(sku)}`);
      const before = cartOf(context);
      const wanted = quantity + (before.find((line) => line.sku === sku)?.quantity ?? 0);
      if (wanted > part.stock) return failure(`Only ${part.stock} in stock.`);

      const cart = [
        ...before.filter((line) => line.sku !== sku),
        { sku, name: part.name, quantity: wanted, price_cents: part.price_cents },
      ];
      // ADK records calls of set, so an array that was only changed in place would not be saved.
      context?.state.set('cart', cart);
      return { status: 'ok', in_cart: wanted, total_cents: totalCents(cart) };
    } catch (error) {
      return failureFrom(error);
    }
  },
});

export const viewCart = new FunctionTool({
  name: 'view_cart',
  description: 'Shows what is in the cart and what it costs.',
  execute: (_args, context) => {
    const cart = cartOf(context);
    return { status: 'ok', items: cart, total_cents: totalCents(cart), currency: config.currency };
  },
});

export const checkout = new FunctionTool({
  name: 'checkout',
  description: 'Orders everything in the cart for pickup at the shop.',
  parameters: z.object({
    customer_name: z.string().describe('The name of the person who will pick the order up.'),
  }),
  execute: async ({ customer_name }, context) => {
    const cart = cartOf(context);
    if (cart.length === 0) return failure('The cart is empty.');

    // The counter also asks for the name, so the code does not have to be unguessable.
    const pickupCode = 100_000 + Math.floor(Math.random() * 900_000);
    try {
      const order = await post<{ order_id: string }>('/orders', {
        customer_name,
        items: cart.map(({ sku, quantity }) => ({ sku, quantity })),
        pickup_code: pickupCode,
        placed_at_ms: Date.now(),
      });
      context?.state.set('cart', []);
      context?.state.set('last_order_id', order.order_id);
      return { status: 'ok', order_id: order.order_id, pickup_code: pickupCode, total_cents: totalCents(cart) };
    } catch (error) {
      return failureFrom(error);
    }
  },
});
