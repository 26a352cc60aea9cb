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
    'A skipped agent runs anyway',
    'agents/base_agent.js',
    '        invocationContext.endInvocation = true;\n',
    '',
  ),
  regression(
    "Only a user's message begins the current turn",
    'agents/processors/content_processor_utils.js',
    'if (event.author === "user" || isEventFromAnotherAgent(agentName, event)) {',
    'if (event.author === "user") {',
  ),
  regression(
    'The global instruction is not inherited',
    'agents/processors/instructions_llm_request_processor.js',
    'const rootAgent = agent.rootAgent;',
    'const rootAgent = agent;',
  ),
  regression(
    'Each agent gets its own budget of model calls',
    'agents/invocation_context.js',
    '(_b = params.invocationCostManager) != null ? _b : new InvocationCostManager()',
    'new InvocationCostManager()',
  ),
  regression(
    'A later call of a reply erases a transfer',
    'events/event_actions.js',
    'if (source.transferToAgent !== void 0) {\n      result.transferToAgent = source.transferToAgent;\n    }',
    'result.transferToAgent = source.transferToAgent;',
  ),
  regression('A write is hidden until it is saved', 'sessions/state.js', '    this.value[key] = value;\n', ''),
  regression(
    "A plugin's answer to a tool's error is dropped",
    'plugins/plugin_manager.js',
    'return await this.runCallbacks(\n      this.plugins,\n      (plugin) => plugin.onToolErrorCallback(',
    'await this.runCallbacks(\n      this.plugins,\n      (plugin) => plugin.onToolErrorCallback(',
  ),
  regression(
    "An after-model callback's writes are not saved",
    'agents/llm_agent.js',
    '      invocationContext,\n      eventActions: modelResponseEvent.actions\n    });\n    const afterModelCallbackResponse',
    '      invocationContext\n    });\n    const afterModelCallbackResponse',
  ),
  regression(
    'A join fires once its branches have started',
    'workflow/workflow.js',
    'return ((_a2 = loop.nodes.get(p)) == null ? void 0 : _a2.status) === NodeStatus.COMPLETED;',
    'return loop.nodes.has(p);',
  ),
  regression(
    'A node is retried once too often',
    'workflow/utils/retry_utils.js',
    'if (attemptCount >= maxAttempts) {',
    'if (attemptCount > maxAttempts) {',
  ),
];
