import { createEvent, JoinNode, type NodeContext, node, RequestInput, Workflow } from '@google/adk';
import { z } from 'zod';

const asking = (name: string, ids: string[], responseSchema?: z.ZodType) =>
  node(
    function* () {
      for (const interruptId of ids) yield new RequestInput({ interruptId, responseSchema });
    },
    { name },
  );

const noting = (name: string) => node((_context: NodeContext, noted: unknown) => ({ noted }), { name });

const choose = node((_context: NodeContext, form: string) => createEvent({ route: form }), { name: 'choose' });
const [askSize, askColour] = [asking('ask_size', ['size']), asking('ask_colour', ['colour'])];
const askBoth = asking('ask_both', ['width', 'height']);
const askFirst = asking('ask_first', ['first']);
const askCloth = asking('ask_cloth', ['cloth']);
const askNumber = asking('ask_number', ['number'], z.union([z.number(), z.string()]));

export const rootAgent = new Workflow({
  name: 'tailor',
  edges: [
    [
      'START',
      choose,
      {
        together: [askSize, askColour],
        both: askBoth,
        series: askFirst,
        aside: [askCloth, node(() => undefined, { name: 'sweep' })],
        digits: askNumber,
      },
    ],
    [[askSize, askColour], new JoinNode({ name: 'gather' })],
    [askBoth, noting('note_both')],
    [askFirst, asking('ask_second', ['second'])],
    [askCloth, noting('note_cloth')],
    [askNumber, noting('note_number')],
  ],
});
