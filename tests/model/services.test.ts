import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { openHarness } from '../../harness/library/index.ts';
import { ACT, agentsWithTool, failuresOf } from '../support/agents.ts';
import { folderWith, write } from '../support/command.ts';

const suite = folderWith({ 'parity.yaml': 'services: {API: [{request: POST /orders/*, status: 201, body: {id: 7}}]}' });
const harness = await openHarness({ suite, repeats: 2 });
afterAll(() => harness.close());

let count = 0;

/** The reference posts {"cents": 250} to /orders/new?a=1&b=x y. */
function run({ path = '/orders/new?b=x%20y&a=1', body = '{ cents: 250 }' } = {}, fields = {}) {
  const agent = `pair_${++count}`;
  write(
    suite,
    agentsWithTool(agent, {
      pyTop: 'import os, httpx',
      py: 'reply = httpx.post(os.environ["API"] + "/orders/new", params={"a": 1, "b": "x y"}, json={"cents": 250}); return {"status": reply.status_code, **reply.json()}',
      js: `const reply = await fetch(process.env.API + '${path}', { method: 'POST', body: JSON.stringify(${body}) }); return { status: reply.status, ...(await reply.json()) };`,
    }),
  );
  return harness.run({ agent, ...ACT, ...fields });
}

test('requests that say the same match, however they are encoded', async () => {
  const rules = {
    serviceRequests: [{ service: 'API', query: { b: 'x y' }, body: { cents: 250 } }],
    results: [{ response: { status: 201, id: 7 } }],
  };
  expect((await run({}, { expect: rules })).verdict).toBe('match');
});

test.each([
  [{ body: '{ cents: 2.5 }' }, '/body/cents'],
  [{ path: '/orders/new?a=2&b=x+y' }, '/query/a'],
  [{ path: '/orders/old?a=1&b=x+y' }, '/path'],
])('%o is one finding', async (port, place) => {
  expect(failuresOf(await run(port))).toMatchObject([
    { dimension: 'service-requests', path: expect.stringContaining(place) },
  ]);
});

test("a service's address is named, also where a link escapes it", async () => {
  const body = '{ cents: 250, back: encodeURIComponent(process.env.API) }';
  expect(failuresOf(await run({ body }))).toMatchObject([{ candidate: 'http%3A%2F%2F‹API›' }]);
});

test('a header is compared only where its route names it', async () => {
  const naming = (requestHeaders) => ({ services: { API: [{ request: 'POST /orders/*', body: {}, requestHeaders }] } });
  // httpx calls the body JSON, and fetch calls it plain text.
  expect(failuresOf(await run({}, naming(['Content-Type'])))).toMatchObject([
    { path: expect.stringContaining('/headers/content-type'), reference: 'application/json' },
  ]);
  const rules = { serviceRequests: [{ headers: { $exactly: { accept: '*/*' } } }] };
  expect((await run({}, { ...naming(['ACCEPT', 'X-Never-Sent']), expect: rules })).verdict).toBe('match');
});

test('a request that no route fits is named: as a difference on one side, and as a broken case on both', async () => {
  const one = await run({ path: '/order/new?a=1&b=x+y' });
  expect(one.findings).toMatchObject([{ status: 'new' }]);
  expect(one.warnings).toEqual(['On adk-js 2.0.0, no route of API fits POST /order/new.']);

  write(
    suite,
    agentsWithTool('lost', {
      pyTop: 'import os, httpx',
      py: 'httpx.get(os.environ["API"] + "/stock"); return {}',
      js: "await fetch(process.env.API + '/stock'); return {};",
    }),
  );
  const both = await harness.run({ agent: 'lost', ...ACT });
  expect(both.problem).toMatchObject({
    verdict: 'broken',
    cause: expect.stringContaining('no route of API fits GET /stock'),
  });
});

test("a case's routes come before the suite's", async () => {
  const withRoute = (request) =>
    run(
      {},
      { services: { API: [{ request, status: 409, body: {} }] }, expect: { results: [{ response: { status: 409 } }] } },
    );
  expect((await withRoute('POST /orders/new')).verdict).toBe('match');
  expect(failuresOf(await withRoute('POST /other'))[0].reference).toMatchObject([{ response: { status: 201 } }]);
});

test('a forwarded service is asked once, and every run gets that reply', async () => {
  let asked = 0;
  const backend = createServer((_, response) => response.end(JSON.stringify({ id: ++asked })));
  await once(backend.listen(0, '127.0.0.1'), 'listening');
  const services = { API: { forward: `http://127.0.0.1:${backend.address().port}` } };
  expect((await run({}, { services, expect: { results: [{ response: { id: 1 } }] } })).verdict).toBe('match');
  expect(asked).toBe(1);
  expect(failuresOf(await run({ body: '{ cents: 2.5 }' }, { services }))).toMatchObject([
    { dimension: 'service-requests' },
  ]);

  backend.close().closeAllConnections();
  expect((await run({}, { services })).problem.cause).toContain('Start the backend that "forward" names');
});
