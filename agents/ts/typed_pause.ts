import { type NodeContext, node, RequestInput, Workflow } from '@google/adk';
import { z } from 'zod';

const decision = z.object({ euros: z.int() });

const askManager = node(
  function* (_context: NodeContext, claim: string) {
    yield new RequestInput({
      message: 'How much do you grant?',
      payload: { claim_for: claim },
      responseSchema: decision,
    });
  },
  { name: 'ask_manager' },
);

const pay = node((_context: NodeContext, { euros }: z.infer<typeof decision>) => `paid ${euros}`, {
  name: 'pay',
  inputSchema: decision,
});

export const rootAgent = new Workflow({ name: 'expenses', edges: [['START', askManager, pay]] });
