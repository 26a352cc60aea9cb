import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { LiveProxy } from '../../harness/model/live/proxy.ts';
import { upstreamFor } from '../../harness/model/live/upstream.ts';
import { voidCause } from '../../harness/model/live/void-cause.ts';
import { startStandIn } from '../../scripts/gemini-stand-in.ts';

afterEach(() => vi.unstubAllEnvs());

const KEY = { GOOGLE_API_KEY: 'k' };
const PROJECT = { GOOGLE_CLOUD_PROJECT: 'p', ADK_PARITY_VERTEX_TOKEN: 't' };
const GEMINI = 'https://generativelanguage.googleapis.com/v1beta';
const VERTEX = 'https://aiplatform.googleapis.com/v1beta1';
const IN_PROJECT = `${VERTEX}/projects/p/locations/global/publishers/google`;

test.each([
  [{ ...KEY, ...PROJECT }, GEMINI, { 'x-goog-api-key': 'k' }],
  [{ ...KEY, ...PROJECT, GOOGLE_GENAI_USE_ENTERPRISE: 'True' }, IN_PROJECT, { authorization: 'Bearer t' }],
  [{ ...KEY, ...PROJECT, GOOGLE_GENAI_USE_VERTEXAI: '1' }, IN_PROJECT, { authorization: 'Bearer t' }],
  [{ ...KEY, GOOGLE_GENAI_USE_ENTERPRISE: '0', GOOGLE_GENAI_USE_VERTEXAI: '1' }, GEMINI, { 'x-goog-api-key': 'k' }],
  [{ ...KEY, GOOGLE_GENAI_USE_ENTERPRISE: '1' }, `${VERTEX}/publishers/google`, { 'x-goog-api-key': 'k' }],
  [
    { ...PROJECT, GOOGLE_CLOUD_QUOTA_PROJECT: 'q' },
    IN_PROJECT,
    { authorization: 'Bearer t', 'x-goog-user-project': 'q' },
  ],
])('%j selects its service and headers', async (env, parent, headers) => {
  const upstream = upstreamFor(undefined, env);
  expect(upstream.urlOf('models/m', 'generateContent')).toBe(`${parent}/models/m:generateContent`);
  expect((await upstream.credential()).headers).toEqual(headers);
});

test.each([
  ['', 1],
  ['127.0.0.1', 0],
])('with a proxy variable and no_proxy="%s", the proxy carries %i connections', async (exempt, expected) => {
  const standIn = await startStandIn({ seed: 1 });
  const sockets = [];
  const tunnel = createServer().on('connect', (_request, client) => {
    const target = connect(new URL(standIn.url).port, '127.0.0.1');
    sockets.push([client, target]);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(target).pipe(client);
  });
  await once(tunnel.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets.flat()) socket.destroy();
    tunnel.close();
    standIn.close();
  });
  vi.stubEnv('http_proxy', `http://127.0.0.1:${tunnel.address().port}`);
  vi.stubEnv('no_proxy', exempt);
  const answer = await new LiveProxy(upstreamFor(standIn.url, KEY), 'm').model({ body: { contents: [] } });
  expect([answer.status, sockets.length]).toEqual([200, expected]);
});

const candidate = (fields) => ({ candidates: [fields] });
test.each([
  [200, { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }, 'blocked the prompt as PROHIBITED_CONTENT'],
  [200, candidate({ finishReason: 'MALFORMED_FUNCTION_CALL', finishMessage: 'f(' }), 'malformed function call ("f(")'],
  [200, candidate({ finishReason: 'SAFETY' }), 'stopped for SAFETY'],
  [200, candidate({ finishReason: 'STOP' }), 'an empty completion'],
  [429, { error: { message: 'Quota exceeded:\n20 a day' } }, '429 ("Quota exceeded: 20 a day")'],
])('%i %j is shown as what it is', (status, body, cause) => {
  expect(voidCause({ status, responses: [body] })).toContain(cause);
});

test('a reply that says something before its limit counts', () => {
  const body = candidate({ finishReason: 'MAX_TOKENS', content: { parts: [{ text: 'Oats' }] } });
  expect(voidCause({ status: 200, responses: [body] })).toBeUndefined();
});
