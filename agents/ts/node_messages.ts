import { createEvent, node, Workflow } from '@google/adk';

const say = (text: string, partial = false) => createEvent({ content: { role: 'model', parts: [{ text }] }, partial });

const proclaim = node(
  function* () {
    for (const line of ['Hear ye.', 'Hear ye again.']) yield say(line);
  },
  { name: 'proclaim' },
);

const showSeal = node(
  () =>
    createEvent({ content: { role: 'model', parts: [{ inlineData: { data: btoa('seal'), mimeType: 'image/png' } }] } }),
  { name: 'show_seal' },
);

const readSlowly = node(
  function* () {
    for (const piece of ['The ', 'end.']) yield say(piece, true);
    yield say('The end.');
  },
  { name: 'read_slowly' },
);

export const rootAgent = new Workflow({ name: 'herald', edges: [['START', proclaim, showSeal, readSlowly]] });
