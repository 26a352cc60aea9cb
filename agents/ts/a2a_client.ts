// Runs a remote agent against a loopback peer that sends a row's A2A events as they are written.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { AgentCard } from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory } from '@a2a-js/sdk/client';
import {
  createEvent,
  type Event,
  InMemoryRunner,
  ParallelAgent,
  RemoteA2AAgent,
  type RemoteA2AAgentConfig,
} from '@google/adk';
import type { Part } from '@google/genai';
import { pick, rowAgent } from './support/stored-rows.ts';

interface Row {
  reply?: { kind?: string; error?: object; metadata?: object }[];
  streaming?: boolean;
  history?: Partial<Event>[];
  messages?: Part[][];
  card?: 'address' | 'missing' | 'none';
  own?: 'client' | 'only-client' | 'factory';
  hooks?: boolean;
  /** A word that an error should name. */
  culprit?: string;
  /** The paths to report of each event, and of each request. */
  events?: string[];
  sent?: string[];
}

// adk-python reads the ADK keys in a reply's metadata only when the peer says that it is ADK's newer executor.
const ADK_PEER = { 'https://google.github.io/adk-docs/a2a/a2a-extension/': { adk_agent_executor_v2: true } };

function envelope(id: unknown, event: NonNullable<Row['reply']>[number]): string {
  if (event.error) return JSON.stringify({ jsonrpc: '2.0', id, error: event.error });
  const marked = { metadata: { ...ADK_PEER, ...event.metadata } };
  const filled = { task: { id: 't1', ...marked }, message: marked }[event.kind ?? ''] ?? { taskId: 't1' };
  return JSON.stringify({ jsonrpc: '2.0', id, result: { contextId: 'c1', ...event, ...filled } });
}

async function startPeer({ reply = [], streaming = true }: Row) {
  const requests: object[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') {
      requests.push({ method: 'card' });
      return response.setHeader('content-type', 'application/json').end(JSON.stringify(card));
    }
    const { id, method, params } = (await json(request)) as { id: unknown; method: string; params: object };
    requests.push({ method, caller: request.headers['x-caller'], ...params });
    const answers = reply.map((event) => envelope(id, event));
    if (method === 'message/send') return response.setHeader('content-type', 'application/json').end(answers[0]);
    response.setHeader('content-type', 'text/event-stream').end(answers.map((each) => `data: ${each}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const card: AgentCard = {
    name: 'depot',
    description: 'Holds parcels.',
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    version: '1.0.0',
    protocolVersion: '0.3.0',
    preferredTransport: 'JSONRPC',
    capabilities: { streaming },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [],
  };
  return { card, requests, stop: () => server.close().closeAllConnections() };
}

async function configOf(row: Row, card: AgentCard, heard: string[]): Promise<RemoteA2AAgentConfig> {
  const sources = { object: card, address: card.url, missing: 'no-such-card.json', none: undefined };
  const config: RemoteA2AAgentConfig = { name: 'courier', agentCard: sources[row.card ?? 'object'] };
  if (row.own) {
    const fetchImpl: typeof fetch = (url, init) =>
      fetch(url, { ...init, headers: { ...init?.headers, 'x-caller': 'office' } });
    const factory = new ClientFactory({ transports: [new JsonRpcTransportFactory({ fetchImpl })] });
    if (row.own === 'factory') {
      config.clientFactory = factory;
      config.messageSendConfig = { acceptedOutputModes: ['text/plain'] };
    } else config.client = await factory.createFromAgentCard(card);
    if (row.own === 'only-client') config.agentCard = undefined;
  }
  if (row.hooks) {
    config.beforeRequestCallbacks = [(_context, { message }) => void message.parts.push({ kind: 'text', text: 'PS' })];
    config.afterRequestCallbacks = [(context) => void heard.push(context.session.userId)];
  }
  return config;
}

function described(event: Event, { culprit = '' }: Row, invocationId: string | undefined): object {
  const notes = event.customMetadata ?? {};
  return {
    ...event,
    isPartial: Boolean(event.partial),
    escalates: Boolean(event.actions.escalate),
    sameInvocation: event.invocationId === invocationId,
    role: event.content?.role,
    parts: event.content?.parts?.map((part) => ({ ...part, thought: part.thought || undefined })),
    waitsFor: event.longRunningToolIds?.length ? event.longRunningToolIds.toSorted() : undefined,
    namesCulprit: event.errorMessage?.includes(culprit),
    keepsRequest: 'a2a:request' in notes,
    keepsResponse: 'a2a:response' in notes,
  };
}

async function converse(courier: RemoteA2AAgent, row: Row): Promise<object[]> {
  const runner = new InMemoryRunner({
    appName: 'post',
    agent: new ParallelAgent({ name: 'office', subAgents: [courier] }),
  });
  const key = { appName: 'post', userId: 'kim', sessionId: 's1' };
  const session = await runner.sessionService.createSession(key);
  for (const event of row.history ?? [])
    await runner.sessionService.appendEvent({ session, event: createEvent({ invocationId: 'earlier', ...event }) });
  const events: object[] = [];
  for (const parts of row.messages ?? [[{ text: 'Where is it?' }]]) {
    const earlier = (await runner.sessionService.getSession(key))?.events.length ?? 0;
    for await (const event of runner.runAsync({ ...key, newMessage: { role: 'user', parts } })) {
      const asked = (await runner.sessionService.getSession(key))?.events[earlier];
      events.push(described(event, row, asked?.invocationId));
    }
  }
  return events;
}

export const rootAgent = rowAgent('a2a_client', async (row: Row) => {
  const peer = await startPeer(row);
  const heard: string[] = [];
  let courier: RemoteA2AAgent | undefined;
  try {
    courier = new RemoteA2AAgent(await configOf(row, peer.card, heard));
    const events = await converse(courier, row);
    return {
      ...(row.events && { events: events.map((event) => pick(event, row.events ?? [])) }),
      ...(row.sent && { sent: peer.requests.map((request) => pick(request, row.sent ?? [])) }),
      ...(row.hooks && { heard }),
    };
  } catch (error) {
    return courier ? { raised: { namesCulprit: String(error).includes(row.culprit ?? '') } } : { refused: true };
  } finally {
    peer.stop();
  }
});
