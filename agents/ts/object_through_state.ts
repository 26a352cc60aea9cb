import { FunctionTool, LlmAgent, SequentialAgent } from '@google/adk';
import { z } from 'zod';

const order = z.object({ topping: z.string(), slices: z.int() });

const bake = new FunctionTool({
  name: 'bake',
  description: 'Bakes the order.',
  execute: (_args, context) => ({ baked: context?.state.get<z.infer<typeof order>>('order')?.topping }),
});

const waiter = new LlmAgent({
  name: 'waiter',
  model: 'gemini-2.5-flash',
  instruction: 'Take the order.',
  outputSchema: order,
  outputKey: 'order',
});

const cook = new LlmAgent({
  name: 'cook',
  model: 'gemini-2.5-flash',
  instruction: 'Cook this: {order}',
  tools: [bake],
});

export const rootAgent = new SequentialAgent({ name: 'pizzeria', subAgents: [waiter, cook] });
