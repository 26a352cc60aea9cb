import { LlmAgent, type NodeContext, node, RequestInput, Workflow } from '@google/adk';
import { z } from 'zod';

const job = z.object({ part: z.string() });
type Job = z.infer<typeof job>;

const measure = node((_context: NodeContext, { part }: Job) => ({ mm: part.length }), {
  name: 'measure',
  description: 'Measures a part.',
  inputSchema: job,
});

const askColour = node(
  function* (_context: NodeContext, { part }: Job) {
    yield new RequestInput({ message: `Which colour for the ${part}?` });
  },
  { name: 'ask_colour' },
);

const spray = node((_context: NodeContext, { colour }: { colour: string }) => ({ painted: colour }), { name: 'spray' });

const paint = new Workflow({
  name: 'paint',
  description: 'Paints a part.',
  inputSchema: job,
  edges: [['START', askColour, spray]],
});

export const rootAgent = new LlmAgent({
  name: 'workshop',
  model: 'gemini-2.5-flash',
  instruction: 'Mend bicycles.',
  tools: [measure, paint],
});
