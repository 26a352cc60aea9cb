import { FunctionTool, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';
import { z } from 'zod';

const ignite = new FunctionTool({
  name: 'ignite',
  description: 'Ignites an engine.',
  parameters: z.object({ engine: z.int() }),
  requireConfirmation: true,
  execute: ({ engine }, context) => {
    context?.state.set('lit', [...(context.state.get<number[]>('lit') ?? []), engine]);
    return { lit: engine };
  },
});

const controller = new LlmAgent({
  name: 'controller',
  model: 'gemini-2.5-flash',
  instruction: 'Start the engine.',
  tools: [ignite],
});
const log = node((_context: NodeContext, entry: string) => `logged: ${entry}`, { name: 'log' });

export const rootAgent = new Workflow({ name: 'launchpad', edges: [['START', controller, log]] });
