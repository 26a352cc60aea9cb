// A stdio MCP server whose tools a case scripts. Agents start it themselves, with the command in PARITY_MCP_COMMAND.
import { readFileSync } from 'node:fs';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  ListResourcesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import type { McpTool } from '../core/case.ts';

const entries: McpTool[] = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const tools = entries.filter(({ resource }) => !resource);
const resources = entries
  .filter(({ resource }) => resource)
  .map((each) => ({ ...each, uri: `parity:///${encodeURIComponent(each.name)}` }));
// The SDK's higher-level server takes only zod schemas, and would respell the case's.
const server = new Server({ name: 'adk-parity', version: '1.0.0' }, { capabilities: { tools: {}, resources: {} } });

server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: tools.map(({ name, description, inputSchema = { properties: {} }, resourceUri }) => ({
    name,
    description,
    inputSchema: { type: 'object' as const, ...inputSchema },
    // The higher-level server adds this too, and it shows in the payload of a widget.
    execution: { taskSupport: 'forbidden' as const },
    _meta: resourceUri === undefined ? undefined : { ui: { resourceUri } },
  })),
}));

server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const unknown = { text: `There is no tool ${params.name}.`, isError: true };
  const { text, isError } = tools.find(({ name }) => name === params.name) ?? unknown;
  return { content: [{ type: 'text', text }], isError };
});

server.setRequestHandler(ListResourcesRequestSchema, () => ({
  resources: resources.map(({ name, description, uri }) => ({ name, description, uri })),
}));

server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => ({
  contents: resources.filter(({ uri }) => uri === params.uri).map(({ uri, text }) => ({ uri, text })),
}));

await server.connect(new StdioServerTransport());
