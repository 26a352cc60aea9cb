import { memberOf, type Tool, toolOf } from '../core/outline.ts';
import { isBuiltIn } from '../trace/framework.ts';
import type { RequestTrace, Trace } from '../trace/trace.ts';

/** The MCP toolset of the agent that made a request. */
export const mcpToolsetOf = ({ outline }: Trace, { agent }: RequestTrace): Tool | undefined =>
  Object.values(memberOf(outline, agent)?.tools ?? {}).find(({ mcp }) => mcp);

/** The tools of a request that its agent's code does not name, where that agent has an MCP toolset. */
export const mcpToolsIn = (trace: Trace, request: RequestTrace): string[] =>
  mcpToolsetOf(trace, request)
    ? Object.keys(request.tools).filter((name) => !toolOf(trace.outline, name) && !isBuiltIn(name, trace.outline))
    : [];
