import { createEvent, LlmAgent, type NodeContext, node, Workflow } from '@google/adk';

const model = 'gemini-2.5-flash';

const weigh = node(() => ({ kg: 3 }), { name: 'weigh' });
const measure = node(() => ({ cm: 40 }), { name: 'measure' });

const receive = node(
  async (context: NodeContext) => {
    await context.runNode(weigh, undefined, { runId: 'scale' });
    return createEvent({ output: { role: 'model', parts: [{ text: 'A parcel.' }, { text: 'It is fragile.' }] } });
  },
  { name: 'receive', rerunOnResume: true },
);

const clerk = new LlmAgent({
  name: 'clerk',
  model,
  instruction: 'Price <Parcel.kg from weigh> kg and <Parcel.cm from measure> cm.',
});

const sorter = new LlmAgent({ name: 'sorter', model, instruction: 'Pick a sack.' });

const backRoom = node(
  async (context: NodeContext, price: string) =>
    (await context.runNode(sorter, price, { overrideIsolationScope: 'back_room' })).output,
  { name: 'back_room', rerunOnResume: true },
);

export const rootAgent = new Workflow({ name: 'post', edges: [['START', measure, receive, clerk, backRoom]] });
