import { createEvent, DEFAULT_ROUTE, FunctionTool, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';
import { z } from 'zod';

const intake = new LlmAgent({
  name: 'intake',
  model: 'gemini-2.5-flash',
  instruction: "Ask for the patient's name.",
  mode: 'task',
  outputSchema: z.object({ name: z.string() }),
});

const lookUp = node(
  (_context: NodeContext, { name }: { name: string }) =>
    createEvent({ output: name, route: name === 'Nobody' ? 'unknown' : 'listed' }),
  { name: 'look_up' },
);

const openFile = new FunctionTool({
  name: 'open_file',
  description: "Opens the patient's file.",
  requireConfirmation: true,
  execute: (_args, context) => {
    context?.state.set('opened', true);
    return { allergies: 0 };
  },
});

const doctor = new LlmAgent({
  name: 'doctor',
  model: 'gemini-2.5-flash',
  instruction: 'Read the file.',
  tools: [openFile],
});

export const rootAgent = new Workflow({
  name: 'clinic',
  edges: [
    ['START', intake, lookUp],
    [lookUp, { unknown: intake, [DEFAULT_ROUTE]: doctor }],
  ],
});
