import { createEvent, node, Workflow } from '@google/adk';

const stumble = node(
  () => createEvent({ errorCode: 'DROPPED', errorMessage: 'The baton fell.', output: 'picked it up' }),
  { name: 'stumble' },
);
const finish = node(() => createEvent({ content: { role: 'model', parts: [{ text: 'Over the line.' }] } }), {
  name: 'finish',
});

export const rootAgent = new Workflow({ name: 'relay_race', edges: [['START', stumble, finish]] });
