// Serves MCP on a loopback port. REPLIES has the result for each method or resource, and a tool tells how it was called.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { FunctionTool, LlmAgent, LoadMcpResourceTool, MCPSessionManager, MCPTool, MCPToolset } from '@google/adk';
import { z } from 'zod';

type Message = { id?: number; method: string; params?: Record<string, string> };

const REPLIES: Record<string, object> = JSON.parse(process.env.REPLIES ?? '{}');

function resultOf({ method, params = {} }: Message, key: unknown): object | undefined {
  const serverInfo = { name: 'maps', version: '1' };
  if (method === 'initialize')
    return { protocolVersion: params.protocolVersion, capabilities: { tools: {}, resources: {} }, serverInfo };
  if (method === 'tools/call')
    return { content: [], structuredContent: { tool: params.name, given: params.arguments, key }, isError: false };
  return REPLIES[params.uri ?? method];
}

const server = createServer(async (request, response) => {
  response.setHeader('connection', 'close');
  if (request.method !== 'POST') return response.writeHead(405).end();
  const message = (await json(request)) as Message;
  if (message.id === undefined) return response.writeHead(202).end();
  const result = resultOf(message, request.headers['x-key']);
  const outcome = result ? { result } : { error: { code: -32601, message: 'Not served.' } };
  response.setHeader('content-type', 'application/json');
  return response.end(JSON.stringify({ jsonrpc: '2.0', id: message.id, ...outcome }));
});
await once(server.listen(0, '127.0.0.1').unref(), 'listening');

const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
const connection = { type: 'StreamableHTTPConnectionParams', url } as const;
const toolset = new MCPToolset({ ...connection, header: { 'x-key': 'brass' } });

const visit = new FunctionTool({
  name: 'visit',
  description: 'Uses the server through a toolset of its own.',
  parameters: z.object({ resource: z.string() }),
  async execute({ resource }, toolContext) {
    if (!toolContext) throw new Error('The tool needs its context.');
    const signals = new Set<RequestInit['signal']>();
    const open = () => [...signals].filter((signal) => !signal?.aborted).length;
    const watched = (address: string | URL, init?: RequestInit) => {
      signals.add(init?.signal);
      return fetch(address, init);
    };
    const transportOptions = { fetch: watched, requestInit: { headers: { 'x-key': 'iron' } } };
    const own = new MCPToolset({ ...connection, header: { 'x-key': 'brass' }, transportOptions }, () => true);
    const tools = await own.getTools();
    const report = {
      tools: tools.map(({ name, description }) => [name, description]),
      called: await tools[0]?.runAsync({ args: {}, toolContext }),
      resource_names: await own.listResources(),
      pages: await own.readResource(resource).then(
        ({ length }) => length,
        (error: Error) => error.message,
      ),
    };
    const idle = open();
    await own.close();
    return { ...report, idle, closed: signals.size > 0 && open() === 0 };
  },
});

const callUnlisted = new FunctionTool({
  name: 'call_unlisted',
  description: 'Calls a tool that the server does not list.',
  async execute(_, toolContext) {
    if (!toolContext) throw new Error('The tool needs its context.');
    const sessions = new MCPSessionManager({ ...connection, header: { 'x-key': 'tin' } });
    const tool = new MCPTool({ name: 'zoom_out', inputSchema: { type: 'object' } }, sessions);
    return tool.runAsync({ args: {}, toolContext });
  },
});

export const rootAgent = new LlmAgent({
  name: 'atlas',
  model: 'gemini-2.5-flash',
  instruction: 'Show places on the map.',
  tools: [visit, callUnlisted, toolset, new LoadMcpResourceTool(toolset)],
});
