import { afterAll, expect, test } from 'vitest';
import { Gateway } from '../../harness/model/gateway.ts';
import { scriptedModel } from '../../harness/model/script.ts';

const gateway = await Gateway.start();
afterAll(() => gateway.close());

const post = (channel, body = {}) =>
  fetch(`${channel.url}/v1beta/models/gemini-x:generateContent`, { method: 'POST', body: JSON.stringify(body) });
const ask = async (channel, body) => (await (await post(channel, body)).json()).candidates[0].content.parts[0];

test('the first unused reply that fits is served', async () => {
  const channel = gateway.open(
    scriptedModel([{ text: 'late', turn: 2 }, { text: 'north', when: 'north' }, { text: 'any' }]),
  );
  expect(await ask(channel)).toEqual({ text: 'any' });
  expect(await ask(channel, { systemInstruction: { parts: [{ text: 'Go north.' }] } })).toEqual({ text: 'north' });
  expect(await ask(channel)).toEqual({ text: '(script ended)' });
  channel.currentTurn = () => 1;
  expect(await ask(channel)).toEqual({ text: 'late' });
  expect(channel.modelCalls.map(({ reply }) => reply)).toEqual([2, 1, undefined, 0]);
});

test('a transfer uses the argument name that the runtime declared', async () => {
  const tools = [
    { functionDeclarations: [{ name: 'transfer_to_agent', parameters: { properties: { agentName: {} } } }] },
  ];
  expect(await ask(gateway.open(scriptedModel([{ transfer: 'billing' }])), { tools })).toMatchObject({
    functionCall: { args: { agentName: 'billing' } },
  });
});

test('runs do not share a script, and a closed run is not served', async () => {
  const script = [{ http: 429 }];
  const [first, second] = [gateway.open(scriptedModel(script)), gateway.open(scriptedModel(script))];
  expect([(await post(first)).status, (await post(second)).status]).toEqual([429, 429]);
  first.close();
  expect((await post(first)).status).toBe(404);
});
