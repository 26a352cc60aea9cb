import { FunctionTool, node, Workflow } from '@google/adk';
import { z } from 'zod';

const plan = node(() => ({ gate: 2 }), { name: 'plan' });

const openGate = new FunctionTool({
  name: 'open_gate',
  description: 'Opens a sluice gate.',
  parameters: z.object({ gate: z.int() }),
  requireConfirmation: true,
  execute: ({ gate }, context) => {
    context?.state.set('open', gate);
    return { open: gate };
  },
});

export const rootAgent = new Workflow({ name: 'sluice', edges: [['START', plan, openGate]] });
