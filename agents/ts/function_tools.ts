import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const SHELF: Record<string, number> = { rice: 4, oats: 2 };

const countItem = new FunctionTool({
  name: 'count_item',
  description: 'Counts one item on the shelf.',
  parameters: z.object({ item: z.string() }),
  execute: ({ item }) =>
    item in SHELF ? { status: 'ok', count: SHELF[item] } : { status: 'error', error: `No ${item} here.` },
});

const orderItem = new FunctionTool({
  name: 'order_item',
  description: 'Orders packs of an item.',
  parameters: z.object({ item: z.string(), packs: z.int() }),
  execute: ({ item, packs }, context) => {
    context?.state.set('last_order', { item, packs });
    return { ordered: packs };
  },
});

const listItems = new FunctionTool({
  name: 'list_items',
  description: 'Lists the items on the shelf.',
  execute: () => Object.keys(SHELF),
});

const openFreezer = new FunctionTool({
  name: 'open_freezer',
  description: 'Opens the freezer.',
  execute: () => {
    throw new Error('The freezer is stuck.');
  },
});

export const rootAgent = new LlmAgent({
  name: 'pantry',
  model: 'gemini-2.5-flash',
  instruction: 'Keep the pantry stocked.',
  tools: [countItem, orderItem, listItems, openFreezer],
});
