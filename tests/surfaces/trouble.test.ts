import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { agUi } from '../../harness/surfaces/ag-ui.ts';
import { setDeadline } from '../../harness/surfaces/deadline.ts';

afterEach(() => vi.useRealTimers());

async function progressOf(act, atSecond) {
  vi.useFakeTimers();
  const run = { output: 0, events: 0, modelCalls: [], peerCalls: [] };
  // A server logs each request for its session.
  const countEvents = async () => {
    run.output += 80;
    return run.events;
  };
  const onTimeUp = vi.fn();
  setDeadline(10, { cli: { outputBytes: () => run.output }, channel: run, countEvents }, onTimeUp);
  setTimeout(() => act(run), atSecond * 1000);
  await vi.runAllTimersAsync();
  expect(onTimeUp).toHaveBeenCalledOnce();
  return onTimeUp.mock.calls[0][0];
}

test.each([
  ['calling the model or a peer', (run) => run.modelCalls.push({ status: 200 })],
  ['calling the model or a peer', (run) => run.peerCalls.push({})],
  ['printing', (run) => run.output++],
  ['producing events', (run) => run.events++],
])('a side that was %s lately is slow, and one that stopped early has hung', async (sign, act) => {
  expect(await progressOf(act, 8)).toBe(sign);
  expect(await progressOf(act, 2)).toBeUndefined();
});

test('a side that waits for the model has not hung', async () => {
  expect(await progressOf((run) => run.modelCalls.push({ status: 0 }), 2)).toBe('waiting for the model');
});

const events = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
const STARTED = 'data: {"type":"RUN_STARTED","threadId":"t","runId":"r"}\n\n';

test.each([
  ['drops the connection', (response) => response.destroy(), ['relay']],
  ['drops it in mid-stream', (response) => events(response).write(STARTED, () => response.destroy()), ['relay']],
  [
    "passes on the server's error",
    (response) => events(response).end(`${STARTED}data: {"type":"RUN_ERROR","message":"fetch failed"}\n\n`),
    [],
  ],
])('a relay that %s', async (_what, answer, kinds) => {
  const relay = createServer((request, response) => request.resume().on('end', () => answer(response)));
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  const client = { createSession: async () => ({}), signal: new AbortController().signal };
  const channel = { troubles: [] };
  const agUiAdapter = { url: async () => `http://127.0.0.1:${relay.address().port}` };
  const dialogue = await agUi.open(client, { agUiAdapter, channel }, { user: 'user', state: {} });
  await dialogue.send('Hi', () => {}).catch(() => {});
  expect(channel.troubles.map(({ kind }) => kind)).toEqual(kinds);
});
