import { FunctionTool, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';
import { type Schema, Type } from '@google/genai';
import { z } from 'zod';

const model = 'gemini-2.5-flash';

const lookInPantry = new FunctionTool({
  name: 'look_in_pantry',
  description: 'Looks in the pantry.',
  execute: () => 'Task completed.',
});

const planner = new LlmAgent({
  name: 'planner',
  model,
  mode: 'task',
  instruction: 'Choose a dish.',
  tools: [lookInPantry],
  outputKey: 'dish',
});

const list: Schema = { type: Type.ARRAY, items: { type: Type.STRING } };

const shopper = new LlmAgent({
  name: 'shopper',
  model,
  mode: 'task',
  instruction: 'List what to buy.',
  outputSchema: list,
});

const tally = node((context: NodeContext, items: string[]) => ({ items, dish: context.state.get('dish') }), {
  name: 'tally',
});

const cashier = new LlmAgent({
  name: 'cashier',
  model,
  instruction: 'Name the price.',
  outputSchema: z.object({ euros: z.number().int() }),
});

const pay = node((_context: NodeContext, { euros }: { euros: number }) => euros + 1, { name: 'pay' });

export const rootAgent = new Workflow({ name: 'supper', edges: [['START', planner, shopper, tally, cashier, pay]] });
