title: adk-js never calls a plugin's before-agent or after-agent hook
status: bug
basis: adk-js's doc comment on `BasePlugin.beforeAgentCallback` says that it runs before an agent's own logic.
harm: high
topics: [plugins, callbacks]
reason: The plugin manager has both methods, but no agent calls them. A plugin that guards, counts or cleans up after agents does nothing, without any error.
workaround: Move the logic into each agent's own `beforeAgentCallback` and `afterAgentCallback`.
where:
  py: agents/base_agent.py
  js: agents/base_agent.js
versions: [py@2.17.1, js@2.0.0]
