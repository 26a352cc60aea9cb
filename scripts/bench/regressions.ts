/** A change to one file below adk-js's `dist/esm`. */
export interface Regression {
  what: string;
  file: string;
  from: string;
  to: string;
}

const regression = (what: string, file: string, from: string, to: string): Regression => ({ what, file, from, to });

/** Written by a model that had not seen the generator. */
export const REGRESSIONS: Regression[] = [
  regression(
    'A loop agent runs the remaining sub-agents of the round after one escalates',
    'agents/loop_agent.js',
    '        if (shouldExit) {\n          return;\n        }',
    '        if (shouldExit) {\n          iteration = this.maxIterations;\n        }',
  ),
  regression(
    'Transfer to peers is governed by the flag for transfer to the parent',
    'agents/processors/agent_transfer_llm_request_processor.js',
    'if (!agent.disallowTransferToPeers) {',
    'if (!agent.disallowTransferToParent) {',
  ),
  regression(
    "An agent that excludes history sees everything since the user's message instead of only the previous agent's reply",
    'agents/processors/content_processor_utils.js',
    'if (event.author === "user" || isEventFromAnotherAgent(agentName, event)) {',
    'if (event.author === "user") {',
  ),
  regression(
    "An agent called as a tool no longer receives the caller's state",
    'tools/agent_tool.js',
    'state: toolContext.state.toRecord()',
    'state: {}',
  ),
  regression(
    'An after-tool callback receives the whole function call in place of its arguments',
    'agents/functions.js',
    '          args: functionArgs,\n          context: toolContext,\n          response: functionResponse',
    '          args: functionCall,\n          context: toolContext,\n          response: functionResponse',
  ),
  regression(
    "The merged response of parallel tool calls records only the last call's artifacts",
    'events/event_actions.js',
    'Object.assign(result.artifactDelta, source.artifactDelta);',
    'result.artifactDelta = { ...source.artifactDelta };',
  ),
  regression(
    'An instruction placeholder treats a state value of zero, false or the empty string as missing',
    'agents/instructions.js',
    'if (key in invocationContext.session.state) {',
    'if (invocationContext.session.state[key]) {',
  ),
  regression(
    "Writing one user-scoped key erases the user's other keys for later sessions",
    'sessions/in_memory_session_service.js',
    'this.userState[appName][userId] = this.userState[appName][userId] || /* @__PURE__ */ Object.create(null);',
    'this.userState[appName][userId] = /* @__PURE__ */ Object.create(null);',
  ),
  regression(
    'A node that emits several routes follows only edges that match all of them',
    'workflow/graph.js',
    'routesToMatch.some((r) => edgeRoutes.has(String(r)))',
    'routesToMatch.every((r) => edgeRoutes.has(String(r)))',
  ),
  regression(
    'An LLM node with an output schema leaves its JSON reply unparsed, so the output fails validation',
    'workflow/run_llm_agent_as_node.js',
    'if (agent.outputSchema && text.trim()) {',
    'if (agent.inputSchema && text.trim()) {',
  ),
];
