import { LlmAgent, MCPToolset } from '@google/adk';

const [command, ...args]: [string, ...string[]] = JSON.parse(process.env.PARITY_MCP_COMMAND ?? '');
const toolset = new MCPToolset({ type: 'StdioConnectionParams', serverParams: { command, args } }, ['find_town']);

export const rootAgent = new LlmAgent({
  name: 'atlas',
  model: 'gemini-2.5-flash',
  instruction: 'Show places on the map.',
  tools: [toolset],
});
