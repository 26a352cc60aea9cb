import { afterAll, expect, test, vi } from 'vitest';
import { Gateway } from '../../harness/model/gateway.ts';
import { scriptedModel } from '../../harness/model/script.ts';

const gateway = await Gateway.start();
afterAll(() => gateway.close());

const send = (channel, path, body = {}, options = {}) =>
  fetch(`${channel.url}/v1beta/${path}`, { method: 'POST', body: JSON.stringify(body), ...options });
const json = async (...args) => (await send(...args)).json();
const said = (text, role = 'user') => ({ role, parts: [{ text }] });

test('an interaction continues the one that it names, and is journalled as generateContent', async () => {
  const script = [
    { parts: [{ functionCall: { name: 'stock', args: { item: 'oats' } } }] },
    { text: 'Three.', when: 'Count' },
  ];
  const channel = gateway.open(scriptedModel(script));
  const first = await json(channel, 'interactions', { model: 'gemini-x', input: 'Oats?' });
  expect(first).toMatchObject({ status: 'requires_action', steps: [{ name: 'stock', arguments: { item: 'oats' } }] });
  const { id } = first.steps[0];
  const second = await json(channel, 'interactions', {
    model: 'gemini-x',
    previous_interaction_id: first.id,
    system_instruction: 'Count.',
    tools: [{ type: 'function', name: 'stock' }],
    input: [{ type: 'function_result', call_id: id, name: 'stock', result: { n: 3 } }],
  });
  expect(second).toMatchObject({ status: 'completed', steps: [{ content: [{ text: 'Three.' }] }] });
  expect(channel.modelCalls[1].request).toEqual({
    interactionsApi: 'continued',
    systemInstruction: { parts: [{ text: 'Count.' }] },
    tools: [{ functionDeclarations: [{ name: 'stock' }] }],
    contents: [
      said('Oats?'),
      { role: 'model', parts: [{ functionCall: { id, name: 'stock', args: { item: 'oats' } } }] },
      { role: 'user', parts: [{ functionResponse: { id, name: 'stock', response: { n: 3 } } }] },
    ],
  });
  expect(script[0].parts[0].functionCall.id).toBeUndefined();
  expect((await send(channel, 'interactions', { previous_interaction_id: 'other' })).status).toBe(404);
  expect(channel.troubles).toEqual([]);
});

test('a streamed interaction has a delta for each chunk', async () => {
  const channel = gateway.open(scriptedModel([{ chunks: [{ text: 'Hel' }, { text: 'lo' }, { call: 'wave' }] }]));
  const stream = await (await send(channel, 'interactions', { input: 'Hi', stream: true })).text();
  const events = [...stream.matchAll(/data: (.*)/g)].map(([, data]) => JSON.parse(data));
  expect(events.map(({ event_type, delta }) => delta?.text ?? delta?.arguments ?? event_type).join(' ')).toBe(
    'interaction.created step.start Hel lo step.stop step.start {} step.stop interaction.completed',
  );
});

test("a reply's raw fields replace the interaction's, and its events the stream", async () => {
  const events = [{ event_type: 'error' }];
  const channel = gateway.open(scriptedModel([{ interaction: { status: 'failed' } }, { interaction: { events } }]));
  expect(await json(channel, 'interactions', { input: 'Hi' })).toMatchObject({ status: 'failed', steps: [] });
  const stream = await (await send(channel, 'interactions', { input: 'Hi', stream: true })).text();
  expect([...stream.matchAll(/data: (.*)/g)].map(([, data]) => JSON.parse(data))).toEqual(events);
});

test('a step that is not well formed is journalled as it was sent', async () => {
  const channel = gateway.open(scriptedModel([]));
  const sound = { type: 'audio', mime_type: 'audio/wav', data: 'AAEC' };
  const faulty = [
    { ...sound, type: 'image' },
    { type: 'code_execution_result', result: '3' },
  ];
  await json(channel, 'interactions', { input: [sound, ...faulty] });
  expect(channel.modelCalls[0].request.contents[0].parts).toEqual([
    { inlineData: { mimeType: 'audio/wav', data: 'AAEC' } },
    ...faulty,
  ]);
});

test('counting tokens and caching take no reply, and a cached request is seen whole', async () => {
  const channel = gateway.open(scriptedModel([{ text: 'Seven.', when: 'tables' }]));
  expect(await json(channel, 'models/gemini-x:countTokens')).toEqual({ totalTokens: 10 });
  const systemInstruction = said('Use the tables.');
  const { name } = await json(channel, 'cachedContents', { ttl: '9s', systemInstruction, contents: [said('A')] });
  await send(channel, 'models/gemini-x:generateContent', { cachedContent: name, contents: [said('B')] });
  expect(channel.modelCalls[1].reply).toBe(0);
  expect(channel.modelCalls[1].request).toEqual({ systemInstruction, contents: [said('A'), said('B')] });
  const remove = async () => (await send(channel, name, {}, { method: 'DELETE' })).status;
  expect([await remove(), await remove()]).toEqual([200, 404]);
  expect(channel.troubles).toEqual([]);
});

test('an endpoint that is not served, a fault of the gateway and a lost connection are noted', async () => {
  const lacking = gateway.open(scriptedModel([]));
  await send(lacking, 'models/gemini-x:embedContent?key=k');
  expect(lacking.troubles).toEqual([{ kind: 'endpoint', detail: 'POST /v1beta/models/gemini-x:embedContent' }]);

  const faulty = gateway.open(() => Promise.reject(new Error('oops')));
  await send(faulty, 'models/gemini-x:generateContent');
  expect(faulty.troubles).toEqual([{ kind: 'gateway-fault', detail: 'oops' }]);

  const hangUp = new AbortController();
  const dropped = gateway.open(() => new Promise(() => hangUp.abort()));
  await send(dropped, 'models/gemini-x:generateContent', {}, { signal: hangUp.signal }).catch(() => {});
  await vi.waitFor(() => expect(dropped.troubles).toMatchObject([{ kind: 'gateway-connection' }]), 20_000);
});
