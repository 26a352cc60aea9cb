import { LlmAgent, type NodeContext, node, RequestInput, Workflow } from '@google/adk';
import { type Schema, Type } from '@google/genai';
import { z } from 'zod';

const job = z.object({ part: z.string() });
type Job = z.infer<typeof job>;

const capitals = node((_context: NodeContext, text: string) => ({ engraved: text.toUpperCase() }), {
  name: 'capitals',
});
const engrave = new Workflow({ name: 'engrave', inputSchema: z.string(), edges: [['START', capitals]] });

const wipe = node((_context: NodeContext, part: string) => `clean ${part}`, { name: 'wipe' });

const polish = node(
  async (context: NodeContext, { part }: Job) => {
    context.state.set('polished', (await context.runNode(wipe, part)).output);
  },
  { name: 'polish', description: 'Polishes a part.', inputSchema: job, rerunOnResume: true },
);

const size: Schema = { type: Type.OBJECT, properties: { mm: { type: Type.NUMBER } }, required: ['mm'] };

const askSize = node(
  function* () {
    yield new RequestInput({ interruptId: 'size', responseSchema: size });
  },
  { name: 'ask_size' },
);

const askDay = node(
  function* (_context: NodeContext, payload: unknown) {
    yield new RequestInput({ interruptId: 'day', payload });
  },
  { name: 'ask_day' },
);

const book = node((_context: NodeContext, day: unknown) => ({ due: day }), { name: 'book' });

const order = new Workflow({
  name: 'order',
  description: 'Orders a part.',
  inputSchema: job,
  edges: [['START', askSize, askDay, book]],
});

const scrap = node(
  (context: NodeContext, { part }: Job) => {
    const reason = context.resumeInputs.reason;
    return reason ? { part, reason } : new RequestInput({ interruptId: 'reason' });
  },
  { name: 'scrap', description: 'Scraps a part.', inputSchema: job, rerunOnResume: true },
);

export const rootAgent = new LlmAgent({
  name: 'workshop',
  model: 'gemini-2.5-flash',
  instruction: 'Mend clocks.',
  tools: [engrave, polish, order, scrap],
  beforeToolCallback: ({ tool, context }) => {
    context.state.set('begun', tool.name);
    return undefined;
  },
  afterToolCallback: ({ response }) => (response?.due ? { ...response, stamped: true } : undefined),
});
