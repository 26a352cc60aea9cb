import { FunctionTool, LlmAgent } from '@google/adk';
import { z } from 'zod';

const closeAccount = new FunctionTool({
  name: 'close_account',
  description: 'Closes an account.',
  parameters: z.object({ account: z.string() }),
  requireConfirmation: true,
  execute: ({ account }, context) => {
    const key = `closed_${account}`;
    context?.state.set(key, (context.state.get<number>(key) ?? 0) + 1);
    return { closed: account };
  },
});

const sendMoney = new FunctionTool({
  name: 'send_money',
  description: 'Sends money.',
  parameters: z.object({ amount: z.int() }),
  requireConfirmation: ({ amount }) => amount > 100,
  execute: ({ amount }, context) => {
    context?.state.set('sent', (context.state.get<number>('sent') ?? 0) + amount);
    return { sent: amount };
  },
});

const raiseLimit = new FunctionTool({
  name: 'raise_limit',
  description: 'Raises the card limit.',
  parameters: z.object({ limit: z.int() }),
  execute: ({ limit }, context) => {
    if (limit > 500) {
      if (!context?.toolConfirmation) {
        context?.requestConfirmation({ hint: 'Allow the higher limit?' });
        return { status: 'waiting' };
      }
      if (!context.toolConfirmation.confirmed) return { status: 'refused' };
    }
    context?.state.set('limit', limit);
    return { status: 'raised' };
  },
});

const getBalance = new FunctionTool({
  name: 'get_balance',
  description: 'Reads the balance.',
  execute: () => ({ balance: 250 }),
});

export const rootAgent = new LlmAgent({
  name: 'bank',
  model: 'gemini-2.5-flash',
  instruction: "Look after the customer's accounts.",
  tools: [closeAccount, sendMoney, raiseLimit, getBalance],
});
