import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../scripts/gemini-stand-in.ts';
import { parity, read, resultsIn, suiteWith, verdictsIn, write } from '../support/command.ts';

const KEY = 'secret-key-4711';
const NO_CREDENTIALS = {
  GOOGLE_API_KEY: undefined,
  GEMINI_API_KEY: undefined,
  GOOGLE_CLOUD_PROJECT: undefined,
  GOOGLE_CLOUD_LOCATION: undefined,
  GOOGLE_GENAI_USE_ENTERPRISE: undefined,
  GOOGLE_GENAI_USE_VERTEXAI: undefined,
  no_proxy: '127.0.0.1',
};
const ORDER =
  'agent: function_tools\nqueries: [Order oats]\nmodel: [Scripted.]\nexpect: {finalText: Scripted., state: {last_order: {packs: 9}}}';
const fromJs = (body) => JSON.stringify(body).includes('"OBJECT"');

async function live({ fault, flags = [], env = { GOOGLE_API_KEY: KEY }, files = {} } = {}) {
  const standIn = await startStandIn({ seed: 7, fault });
  onTestFinished(standIn.close);
  const suite = suiteWith(['function_tools'], { 'cases/order.yaml': ORDER, ...files });
  const result = await parity(['run', '--live', '--upstream', standIn.url, ...flags], suite, {
    env: { ...NO_CREDENTIALS, ...env },
  });
  return { ...result, suite, requests: standIn.requests };
}

function everythingIn(suite) {
  const files = readdirSync(suite, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((entry) => readFileSync(join(entry.parentPath ?? entry.path, entry.name), 'utf8')).join('');
}

test('wording and values never fail, one model is pinned, spending is counted and scripted cases are listed', async () => {
  const files = {
    'cases/fault.yaml': 'agent: function_tools\nqueries: [Hi]\nmodel: [{http: 503}]',
    'cases/streamed.yaml': `${ORDER}\nvia: server\nstreaming: true`,
  };
  const { exitCode, suite, requests } = await live({ files, flags: ['--model', 'gemini-pinned'] });
  expect(verdictsIn(suite)).toEqual({ order: 'match', streamed: 'known' });
  expect(exitCode).toBe(0);
  expect(new Set(requests.map(({ url, headers }) => `${url} ${headers['x-goog-api-key']}`))).toEqual(
    new Set([
      `/v1beta/models/gemini-pinned:generateContent ${KEY}`,
      `/v1beta/models/gemini-pinned:streamGenerateContent?alt=sse ${KEY}`,
    ]),
  );
  expect(read(suite, 'PARITY_REPORT.md')).toContain('Spent: 24 model calls, 480 prompt tokens, 168 output tokens');
  expect(read(suite, 'PARITY_REPORT.md')).toContain('| `fault` | left out: it scripts a fault of the model |');
});

test.each([429, 503, 'empty'])(
  'a repeat that meets %s is void, and tried once more',
  { tags: 'slow' },
  async (kind) => {
    const { exitCode, suite, requests } = await live({
      flags: ['--repeats', '1'],
      fault: ({ number }) => (number === 1 ? kind : undefined),
    });
    expect(exitCode).toBe(0);
    expect(readdirSync(join(suite, 'runs/cases/order')).sort()).toEqual(['repeat-1', 'repeat-1-void-1']);
    if (kind === 429) expect(requests.at(-4).time - requests[0].time).toBeGreaterThanOrEqual(2000);
  },
);

test('one stray choice of tool is outvoted', async () => {
  const { exitCode, suite } = await live({ fault: ({ number }) => (number === 1 ? 'other tool' : undefined) });
  expect(exitCode).toBe(0);
  expect(resultsIn(suite).cases[0].outvoted).toContainEqual(
    expect.objectContaining({ dimension: 'tool-calls', severity: 'structural', votes: 1 }),
  );
});

test.each([
  ['a model that stays down', () => 503, 'inconclusive', 2],
  ['a 400 that one side provokes', ({ body }) => (fromJs(body) ? 400 : undefined), 'diverged', 1],
  ['a key that is refused', () => 403, 'broken', 2],
])('with %s, the verdict is right and the key shows nowhere', { tags: 'slow' }, async (_what, fault, verdict, code) => {
  const { exitCode, suite, stdout, stderr } = await live({ fault, flags: ['--repeats', '1'] });
  expect([verdictsIn(suite).order, exitCode]).toEqual([verdict, code]);
  expect(everythingIn(suite)).toContain('Refused for [credential]');
  expect(everythingIn(suite) + stdout + stderr).not.toContain(KEY);
});

test('--max-model-calls is never exceeded', { tags: 'slow' }, async () => {
  const { exitCode, requests, stderr } = await live({ flags: ['--max-model-calls', '3'] });
  expect([requests.length, exitCode]).toEqual([3, 2]);
  expect(stderr).toContain('--max-model-calls 3 is used up');
});

test('Vertex is asked for the default model of adk-python, with a token that only the gateway has', async () => {
  const env = { GOOGLE_CLOUD_PROJECT: 'p1', GOOGLE_CLOUD_LOCATION: 'europe-west4', ADK_PARITY_VERTEX_TOKEN: KEY };
  const { exitCode, suite, requests } = await live({ env, flags: ['--repeats', '1'] });
  expect(exitCode).toBe(0);
  expect(requests[0]).toMatchObject({
    url: '/v1beta1/projects/p1/locations/europe-west4/publishers/google/models/gemini-3.5-flash:generateContent',
    headers: { authorization: `Bearer ${KEY}` },
  });
  expect(everythingIn(suite)).not.toContain(KEY);
  expect(read(suite, 'PARITY_REPORT.md')).toContain('Answered by: stand-in-001');
});

test('live mode without a credential exits 2', async () => {
  const result = await parity(['run'], suiteWith(['function_tools'], { 'cases/order.yaml': ORDER }), {
    env: { ...NO_CREDENTIALS, ADK_PARITY_LIVE: '1' },
  });
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Set GOOGLE_API_KEY') });
});

test('a live run becomes an offline case, thought signatures included', { tags: 'slow' }, async () => {
  const { suite } = await live({ flags: ['--repeats', '1'] });
  const { stdout } = await parity(['import', 'runs/cases/order/repeat-1', '--agent', 'function_tools'], suite);
  expect(stdout).toContain('thoughtSignature');
  write(suite, { 'cases/offline.yaml': stdout });
  expect((await parity(['run', '--filter', 'offline', '--repeats', '1'], suite)).exitCode).toBe(0);
  const sessions = ['order', 'offline'].map((id) => `runs/cases/${id}/repeat-1/reference/session.json`);
  expect((await parity(['diff', '--exact', ...sessions], suite)).stdout).toContain('0 new, 0 known, 0 cosmetic');
});
