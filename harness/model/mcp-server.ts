// A stdio MCP server whose tools a case scripts. Agents start it themselves, with the command in PARITY_MCP_COMMAND.
import { readFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { McpTool } from '../core/case.ts';

const tools: McpTool[] = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const server = new McpServer({ name: 'adk-parity', version: '1.0.0' });
for (const { name, description, resourceUri, text } of tools) {
  const _meta = resourceUri === undefined ? undefined : { ui: { resourceUri } };
  server.registerTool(name, { description, _meta }, () => ({ content: [{ type: 'text', text }] }));
}
await server.connect(new StdioServerTransport());
