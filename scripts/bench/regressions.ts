/** A change to one file below adk-js's `dist/esm`. */
export interface Regression {
  what: string;
  file: string;
  from: string;
  to: string;
}

const regression = (what: string, file: string, from: string, to: string): Regression => ({ what, file, from, to });

export const REGRESSIONS: Regression[] = [
  regression(
    'A loop runs once too often',
    'agents/loop_agent.js',
    'iteration < this.maxIterations',
    'iteration <= this.maxIterations',
  ),
  regression('A loop ignores an escalation', 'agents/loop_agent.js', 'if (event.actions.escalate)', 'if (false)'),
  regression(
    'Peers stay on offer',
    'agents/processors/agent_transfer_llm_request_processor.js',
    'if (!agent.disallowTransferToPeers)',
    'if (true)',
  ),
  regression(
    'A rejected tool runs',
    'tools/function_tool.js',
    'if (!toolContext.toolConfirmation.confirmed)',
    'if (false)',
  ),
  regression(
    "An after-tool callback's result is dropped",
    'agents/functions.js',
    'if (alteredFunctionResponse != null)',
    'if (false)',
  ),
  regression("An agent tool's writes are lost", 'tools/agent_tool.js', 'toolContext.state.update(filteredDelta);', ''),
  regression('Parallel calls lose an escalation', 'events/event_actions.js', 'result.escalate = source.escalate;', ''),
  regression(
    'App state is not shared',
    'sessions/in_memory_session_service.js',
    'if (key.startsWith(State.APP_PREFIX))',
    'if (false)',
  ),
  regression('The default route is not taken', 'workflow/graph.js', 'defaultRouteNode = edge.toNode.name;', ''),
  regression(
    'A node gets one attempt too few',
    'workflow/utils/retry_utils.js',
    'attemptCount >= maxAttempts',
    'attemptCount + 1 >= maxAttempts',
  ),
];
